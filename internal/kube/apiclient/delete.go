package apiclient

import (
	"context"
	"encoding/json"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// DeleteNode deletes a Node only if it is still exactly the one that was judged. One that has gone is no error.
func (c *Client) DeleteNode(ctx context.Context, name, uid, resourceVersion string) error {
	if uid == "" || resourceVersion == "" {
		return errors.New("its UID and resource version are not known")
	}
	options, err := json.Marshal(metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: new(types.UID(uid)), ResourceVersion: &resourceVersion}})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	// A retry of client-go's own would act on a judgement that has aged.
	err = c.rest.Delete().AbsPath("/api/v1").Resource("nodes").Name(name).MaxRetries(0).
		SetHeader("Content-Type", runtime.ContentTypeJSON).Body(options).Do(ctx).Error()
	if err == nil || objectNotFound(err) {
		return nil
	}
	return requestError("delete", "nodes", "", err)
}
