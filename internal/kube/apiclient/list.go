package apiclient

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/protobuf"
)

const (
	jsonPageSize = 1000
	// Each page costs the API server a walk over all that remains. The kinds that come as protobuf are small and many.
	protobufPageSize = 5000
	// listAttempts bounds the restarts of a list whose continue token keeps expiring.
	listAttempts = 3
)

// View returns a view that lists each kind once. It never reads from a watch.
func (c *Client) View(ctx context.Context) *kube.View {
	discovery := c.Discovery()
	return kube.NewView(c.Info().At(c.now()), func(kind *kube.Codec) *kube.Table {
		listed, err := list(ctx, c, discovery, kind.Spec, decodersOf(kind))
		return kube.NewTable(listed.items, err)
	})
}

// ListKind returns every object of a kind as JSON, and the API version that it was read in.
func (c *Client) ListKind(ctx context.Context, spec kube.Spec) (apiVersion string, objects [][]byte, err error) {
	listed, err := list(ctx, c, c.Discovery(), spec, keepJSON)
	return listed.endpoint.GroupVersion().String(), listed.items, err
}

// List returns every object at an endpoint as JSON.
func (c *Client) List(ctx context.Context, e Endpoint) ([][]byte, error) {
	listed, err := listAt(ctx, c, e, keepJSON)
	return listed.items, err
}

// FirstPage returns up to limit objects as JSON, and whether they are all that there are.
func (c *Client) FirstPage(ctx context.Context, e Endpoint, limit int) (objects [][]byte, complete bool, err error) {
	page := listing[[]byte]{endpoint: e}
	meta, err := readPage(ctx, c, &page, limit, "", keepJSON)
	if err != nil {
		return nil, false, e.failed("list", err)
	}
	return page.items, meta.Continue == "", nil
}

// decoder turns one item of a list into a T, or drops it. It must not keep the bytes.
type decoder[T any] func([]byte) (item T, keep bool, err error)

// decoders has one decoder for each format. If protobuf is nil, only JSON is requested.
type decoders[T any] struct{ json, protobuf decoder[T] }

var keepJSON = decoders[[]byte]{json: func(data []byte) ([]byte, bool, error) { return bytes.Clone(data), true, nil }}

func decodersOf(kind *kube.Codec) decoders[kube.Object] {
	adapt := func(decode func([]byte) (kube.Object, error)) decoder[kube.Object] {
		if decode == nil {
			return nil
		}
		return func(data []byte) (kube.Object, bool, error) {
			object, err := decode(data)
			return object, object != nil, err
		}
	}
	return decoders[kube.Object]{adapt(kind.FromJSON), adapt(kind.FromProtobuf)}
}

type listing[T any] struct {
	endpoint        Endpoint
	items           []T
	resourceVersion string
}

// list reads all of a kind, or fails: a part is never returned.
func list[T any](ctx context.Context, c *Client, discovery *Discovery, spec kube.Spec, decode decoders[T]) (listing[T], error) {
	e := c.endpoint(spec)
	// Most clusters serve the version that we like best, and trying it saves the round trips of discovery.
	if e.Resource != "" && e.Version != "" {
		listed, err := listAt(ctx, c, e, decode)
		// RBAC answers before routing does, so a kind that is forbidden may not be installed either.
		if !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err) {
			return listed, err
		}
	}
	served, err := discovery.best(ctx, spec)
	if err != nil {
		return listing[T]{}, requestError("list", spec.DisplayName(), e.Namespace, err)
	}
	found := EndpointOf(served, e.Namespace)
	found.LabelSelector, found.FieldSelector = e.LabelSelector, e.FieldSelector
	return listAt(ctx, c, found, decode)
}

func listAt[T any](ctx context.Context, c *Client, e Endpoint, decode decoders[T]) (listing[T], error) {
	limit := jsonPageSize
	if decode.protobuf != nil {
		limit = protobufPageSize
	}
	listed := listing[T]{endpoint: e}
	for attempt, next := 1, ""; ; {
		page, err := readPage(ctx, c, &listed, limit, next, decode)
		switch {
		case expired(err) && attempt < listAttempts:
			attempt, next, listed.items = attempt+1, "", nil
		case err != nil:
			return listing[T]{}, e.failed("list", err)
		case page.Continue == "":
			listed.resourceVersion = page.ResourceVersion
			return listed, nil
		default:
			next = page.Continue
		}
	}
}

func expired(err error) bool { return apierrors.IsResourceExpired(err) || apierrors.IsGone(err) }

// readPage appends the items of one page to a listing. next is the continue token of the page before.
func readPage[T any](ctx context.Context, c *Client, into *listing[T], limit int, next string, decode decoders[T]) (metav1.ListMeta, error) {
	ctx, cancel := context.WithTimeout(ctx, c.requestTimeout)
	defer cancel()
	request := c.request(into.endpoint, decode.protobuf != nil).Param("limit", strconv.Itoa(limit))
	if next != "" {
		request.Param("continue", next)
	}
	body, isProtobuf, err := stream(ctx, request)
	if err != nil {
		return metav1.ListMeta{}, err
	}
	defer func() { _ = body.Close() }()

	appendWith := func(decodeItem decoder[T]) func([]byte) error {
		return func(data []byte) error {
			item, keep, err := decodeItem(data)
			if err == nil && keep {
				into.items = append(into.items, item)
			}
			return err
		}
	}
	buffered := bufio.NewReaderSize(body, 64<<10)
	if isProtobuf && decode.protobuf != nil {
		return protobuf.SplitList(buffered, appendWith(decode.protobuf))
	}
	return splitJSONList(buffered, appendWith(decode.json))
}

var errNotAList = errors.New("the reply is not a Kubernetes list")

// splitJSONList hands over items as they arrive, so that a page is never held whole.
func splitJSONList(body io.Reader, visit func([]byte) error) (metav1.ListMeta, error) {
	var page struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    itemStream      `json:"items"`
	}
	page.Items.visit = visit
	// Each item is checked when it is decoded, so checking here would be done twice.
	err := json.UnmarshalRead(body, &page, jsontext.AllowDuplicateNames(true))
	if wrapped, ok := errors.AsType[*json.SemanticError](err); ok && wrapped.Err != nil {
		err = wrapped.Err
	}
	if err == nil && !page.Items.seen {
		err = errNotAList
	}
	return page.Metadata, err
}

type itemStream struct {
	visit func([]byte) error
	seen  bool
}

func (s *itemStream) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	s.seen = true
	open, err := in.ReadToken()
	if err != nil || open.Kind() == 'n' {
		return err
	}
	if open.Kind() != '[' {
		return errNotAList
	}
	for in.PeekKind() != ']' {
		item, err := in.ReadValue()
		if err != nil {
			return err
		}
		if err := s.visit(item); err != nil {
			return err
		}
	}
	_, err = in.ReadToken()
	return err
}
