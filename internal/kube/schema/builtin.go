package schema

import (
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/applyconfigurations"
	"k8s.io/client-go/kubernetes/scheme"
	smd "sigs.k8s.io/structured-merge-diff/v6/schema"
)

// builtinType returns the Go type of a built-in kind, or nil. OpenAPI cannot say whether a zero is stored; Go can.
func builtinType(kind k8sschema.GroupVersionKind) reflect.Type {
	if kind == apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition") {
		return reflect.TypeFor[apiextensionsv1.CustomResourceDefinition]()
	}
	if kind == (k8sschema.GroupVersionKind{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"}) {
		return reflect.TypeFor[apiService]()
	}
	return scheme.Scheme.AllKnownTypes()[kind]
}

// apiService has those fields of an APIService that have a default, or whose zero value is not stored.
// It saves a dependency on the aggregator's module.
type apiService struct {
	Spec struct {
		Service  *apiextensionsv1.ServiceReference `json:"service"`
		Group    string                            `json:"group"`
		Insecure bool                              `json:"insecureSkipTLSVerify"`
		CABundle []byte                            `json:"caBundle"`
	} `json:"spec"`
}

func builtinClusterScoped(kind k8sschema.GroupKind) bool {
	switch strings.TrimSuffix(kind.Group, ".k8s.io") {
	case "admissionregistration", "apiextensions", "apiregistration", "flowcontrol.apiserver", "node", "storagemigration":
		return true
	case "storage":
		return kind.Kind != "CSIStorageCapacity"
	}
	return strings.HasPrefix(kind.Kind, "Cluster") || slices.Contains([]string{
		"Namespace", "Node", "PersistentVolume", "PriorityClass", "IngressClass", "IPAddress", "ServiceCIDR",
		"CertificateSigningRequest", "DeviceClass", "DeviceTaintRule", "ResourceSlice",
	}, kind.Kind)
}

// goField is a field of a Go struct, by its JSON name.
type goField struct {
	goType  reflect.Type
	pointer bool
}

var goFields sync.Map

func fieldsOf(t reflect.Type) map[string]goField {
	if known, ok := goFields.Load(t); ok {
		return known.(map[string]goField)
	}
	fields := map[string]goField{}
	for f := range t.Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name != "" {
			fields[name] = goField{indirect(f.Type), f.Type.Kind() == reflect.Pointer}
		} else if f.Anonymous && f.Type.Kind() == reflect.Struct {
			maps.Copy(fields, fieldsOf(f.Type))
		}
	}
	goFields.Store(t, fields)
	return fields
}

func indirect(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	// These are written as the schema that they wrap.
	if t == reflect.TypeFor[apiextensionsv1.JSONSchemaPropsOrArray]() || t == reflect.TypeFor[apiextensionsv1.JSONSchemaPropsOrBool]() {
		return reflect.TypeFor[apiextensionsv1.JSONSchemaProps]()
	}
	return t
}

// typeName gives "apps.DeploymentSpec" for every version of that type.
func typeName(t reflect.Type) string { return path.Base(path.Dir(t.PkgPath())) + "." + t.Name() }

// builtinShapes are client-go's merge schemas, which are the offline source of list keys.
var builtinShapes = struct {
	sync.Mutex
	byName map[string]*shape
}{byName: map[string]*shape{}}

func builtinShape(kind k8sschema.GroupVersionKind) *shape {
	var probe unstructured.Unstructured
	probe.SetGroupVersionKind(kind)
	typed, err := applyconfigurations.NewTypeConverter(scheme.Scheme).ObjectToTyped(&probe)
	if err != nil {
		return nil
	}
	builtinShapes.Lock()
	defer builtinShapes.Unlock()
	return convert(typed.Schema(), typed.TypeRef())
}

func convert(all *smd.Schema, ref smd.TypeRef) *shape {
	s := new(shape)
	if ref.NamedType != nil {
		name := *ref.NamedType
		if ref.ElementRelationship != nil {
			name += "/" + string(*ref.ElementRelationship)
		}
		if known := builtinShapes.byName[name]; known != nil {
			return known
		}
		builtinShapes.byName[name] = s
	}
	switch atom, _ := all.Resolve(ref); {
	case atom.Scalar != nil:
		s.Open = atom.Map != nil
	case atom.List != nil:
		s.Items, s.ListKeys, s.ListType = convert(all, atom.List.ElementType), atom.Keys, "atomic"
		if atom.List.ElementRelationship == smd.Associative {
			s.ListType = "set"
		}
	case atom.Map != nil:
		s.MapType, s.Properties = string(atom.Map.ElementRelationship), map[string]*shape{}
		for _, field := range atom.Fields {
			// The few defaults that these schemas have are in our own table too.
			s.Properties[field.Name] = convert(all, field.Type)
		}
		if len(atom.Fields) == 0 {
			s.Entries.shape = convert(all, atom.Map.ElementType)
		}
	}
	return s
}
