package client

import (
	"errors"

	pb "cardrules.example/client/cardrulesv1"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
)

// RefusalOf says why the service refused a call: a move's rule, or another reason such as
// INVALID_FIELD. It is nil for an error that is not the service's answer, such as a lost connection.
func RefusalOf(err error) *pb.Violation {
	// status.FromError would put the text of any wrapping error into the player's message.
	var failure interface{ GRPCStatus() *status.Status }
	if !errors.As(err, &failure) {
		return nil
	}
	answer := failure.GRPCStatus()
	for _, detail := range answer.Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.Domain == "cardrules" {
			return &pb.Violation{Rule: info.Reason, Message: answer.Message(), Details: info.Metadata}
		}
	}
	return nil
}
