package builtin

import (
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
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

var attachmentsByNode = kube.NewIndex(func(a *Attachment) string { return a.Node })

// VolumeBlockers returns a blocker for each volume that is still attached to a drained Node.
func VolumeBlockers(attachments kube.Set[*Attachment], node string) []pool.Blocker {
	var blockers []pool.Blocker
	for _, attachment := range attachments.By(attachmentsByNode, node) {
		message := "PersistentVolume " + attachment.Volume + " has not detached"
		if attachment.DetachError != "" {
			message += ": " + text.OneLine(attachment.DetachError)
		}
		blockers = append(blockers, VolumeBlocker("PersistentVolume", attachment.Volume, message+"."))
	}
	return blockers
}

// VolumeBlocker returns the blocker for a deletion that waits for volumes.
func VolumeBlocker(kind, object, message string) pool.Blocker {
	return pool.Blocker{
		Reason: pool.VolumeDetach, ObjectKind: kind, Object: object, Message: message, Clears: pool.Maybe,
		Fix: "Look at the Node's VolumeAttachments and the CSI driver's log.",
	}
}
