package reports

// SetPoolStatus is for the test that compares the operator with the CLI, which this package cannot import.
var SetPoolStatus = setPoolStatus
