package builtin

import (
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/kube"
)

// Attachment is a trimmed VolumeAttachment.
type Attachment struct {
	kube.Meta
	Node, Volume string
	DetachError  string
}

// Attachments reads every VolumeAttachment.
var Attachments = kube.Builtin(
	kube.Spec{Group: storagev1.GroupName, Kind: "VolumeAttachment", Resource: "volumeattachments", Versions: v1, Redact: redactAttachment},
	func(in *storagev1.VolumeAttachment) (*Attachment, bool) {
		if in.Spec.Source.PersistentVolumeName == nil {
			return nil, false
		}
		out := &Attachment{Meta: kube.MetaOf(&in.ObjectMeta), Node: in.Spec.NodeName, Volume: *in.Spec.Source.PersistentVolumeName}
		if in.Status.DetachError != nil {
			out.DetachError = in.Status.DetachError.Message
		}
		return out, true
	})

// redactAttachment removes what a CSI driver passes to the node, which can include an iSCSI password.
func redactAttachment(attachment *unstructured.Unstructured, _ func(any) string) {
	unstructured.RemoveNestedField(attachment.Object, "status", "attachmentMetadata")
}

// AttachmentsByNode finds the volumes that are attached to a Node.
var AttachmentsByNode = kube.NewIndex(func(a *Attachment) string { return a.Node })
