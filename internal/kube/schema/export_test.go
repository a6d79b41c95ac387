package schema

// BuiltinDefaults is the table, for the test that holds it against a server.
var BuiltinDefaults = builtinDefaults

// BuiltinName is the field's key in that table.
func (n Node) BuiltinName() string { return n.builtinName() }
