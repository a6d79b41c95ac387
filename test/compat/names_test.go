package compat

import (
	"bytes"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

const apiPackage = "driftline.dev/driftline/api/v1alpha1"

// TestGoAPI reads the compiler's export data, since an import would be of this tree and not of the checkout.
func TestGoAPI(t *testing.T) {
	t.Parallel()
	binary(t) // Ties go test's cache to the sources.
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.Export}}", apiPackage)
	list.Stderr = t.Output()
	exportFile, err := list.Output()
	must(t, err)
	api, err := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) {
		return os.Open(strings.TrimSpace(string(exportFile)))
	}).Import(apiPackage)
	must(t, err)

	present := facts{}
	for _, name := range api.Scope().Names() {
		if token.IsExported(name) {
			addDeclaration(present, api.Scope().Lookup(name))
		}
	}
	hold(t, "go-api.txt", present)
}

func addDeclaration(present facts, object types.Object) {
	switch name := object.Name(); object := object.(type) {
	case *types.Const:
		present.add(name, "const %s = %s", typeName(object.Type()), object.Val().ExactString())
	case *types.TypeName:
		for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			// A longer index is that of an embedded field's method, which the field stands for.
			if len(method.Index()) == 1 && method.Obj().Exported() {
				present.add(name+"."+method.Obj().Name(), "%s", typeName(method.Type()))
			}
		}
		fields, isStruct := object.Type().Underlying().(*types.Struct)
		if !isStruct {
			present.add(name, "type %s", typeName(object.Type().Underlying()))
			return
		}
		present.add(name, "struct")
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Exported() {
				key, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ",")
				present.add(name+"."+field.Name(), "%s, in JSON %q", typeName(field.Type()), key)
			}
		}
	default:
		present.add(name, "%s", typeName(object.Type()))
	}
}

// typeName leaves out the names of parameters, which are free to change.
func typeName(of types.Type) string {
	if signature, ok := of.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var vars []*types.Var
			for v := range tuple.Variables() {
				vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
			}
			return types.NewTuple(vars...)
		}
		of = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return strings.ReplaceAll(types.TypeString(of, nil), apiPackage+".", "")
}

// TestAnnotationsAndLabels finds each key that the docs or the source name, and that the binary or the chart has.
func TestAnnotationsAndLabels(t *testing.T) {
	t.Parallel()
	shipped := read(t, binary(t))
	templates, err := filesIn("deploy/chart/templates")
	must(t, err)
	for _, file := range templates {
		shipped = append(shipped, read(t, file)...)
	}
	files, err := filesIn("api", "docs", "internal", "deploy/chart/templates")
	must(t, err)

	key, candidates := regexp.MustCompile(`driftline\.dev/[a-z0-9-]+`), map[string]bool{}
	for _, file := range files {
		if !strings.HasSuffix(file, "_test.go") && !strings.Contains(file, "testdata") {
			for _, found := range key.FindAll(read(t, file), -1) {
				candidates[string(found)] = true
			}
		}
	}
	delete(candidates, "driftline.dev/driftline") // The Go module.
	delete(candidates, "driftline.dev/v1alpha1")  // The API version.
	present := facts{}
	for candidate := range candidates {
		if bytes.Contains(shipped, []byte(candidate)) {
			present.add(candidate, "annotation or label")
		}
	}
	hold(t, "annotations.txt", present)
}
