// Package client has thin helpers over the generated stubs in package cardrulesv1.
package client

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// Any call is safe to send again: even under a ledger, the latest gets the same answer.
// A replica that is stopping cancels the calls that reach it too late.
const serviceConfig = `{"methodConfig": [{
	"name": [{"service": "cardrules.v1.RulesService"}],
	"timeout": "30s",
	"retryPolicy": {
		"maxAttempts": 5,
		"initialBackoff": "0.25s",
		"maxBackoff": "2s",
		"backoffMultiplier": 2,
		"retryableStatusCodes": ["UNAVAILABLE", "CANCELLED"]
	}
}]}`

// Dial returns a connection that retries while the service is unavailable.
// It is in plain text unless the options give transport credentials.
func Dial(target string, options ...grpc.DialOption) (*grpc.ClientConn, error) {
	defaults := []grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultServiceConfig(serviceConfig),
	}
	return grpc.NewClient(target, append(defaults, options...)...)
}

// WithAPIKey is an option for Dial that sends the key with every call.
func WithAPIKey(key string) grpc.DialOption {
	return grpc.WithPerRPCCredentials(apiKey(key))
}

type apiKey string

func (key apiKey) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	return map[string]string{"authorization": "Bearer " + string(key)}, nil
}

// Inside a private network the service is often reached in plain text.
func (apiKey) RequireTransportSecurity() bool { return false }
