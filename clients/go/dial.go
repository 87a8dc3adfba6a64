// Package client has thin helpers over the generated stubs in package cardrulesv1.
package client

import (
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// The service keeps nothing, so any call is safe to send again.
const serviceConfig = `{"methodConfig": [{
	"name": [{"service": "cardrules.v1.RulesService"}],
	"timeout": "30s",
	"retryPolicy": {
		"maxAttempts": 5,
		"initialBackoff": "0.25s",
		"maxBackoff": "2s",
		"backoffMultiplier": 2,
		"retryableStatusCodes": ["UNAVAILABLE"]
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
