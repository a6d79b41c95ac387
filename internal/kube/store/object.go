package store

import (
	"driftline.dev/driftline/internal/kube"
)

// rawObject is a whole object as JSON. Of its metadata, only the name and namespace are decoded.
type rawObject struct {
	meta kube.Meta
	json []byte
}

func (o *rawObject) Metadata() *kube.Meta { return &o.meta }

// parseRaw reads the name of an object, and keeps data.
func parseRaw(data []byte) (*rawObject, error) {
	var object struct {
		Metadata struct {
			Name      string `json:"name"`
			Namespace string `json:"namespace"`
		} `json:"metadata"`
	}
	if err := kube.Unmarshal(data, &object); err != nil {
		return nil, err
	}
	return &rawObject{kube.Meta{Name: object.Metadata.Name, Namespace: object.Metadata.Namespace}, data}, nil
}
