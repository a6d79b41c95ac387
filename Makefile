GOLANGCI_LINT_VERSION := v2.15.0

# The folder that Go's os.UserCacheDir names, where the lab keeps its programs too.
USER_CACHE := $(if $(filter Darwin,$(shell uname -s)),$(HOME)/Library/Caches,$(or $(XDG_CACHE_HOME),$(HOME)/.cache))
GOLANGCI_LINT_DIR := $(USER_CACHE)/driftline/golangci-lint-$(GOLANGCI_LINT_VERSION)

.PHONY: build test test-short lint lab

build: ## Build bin/driftline.
	go build -o bin/ ./cmd/driftline

# go test holds output back, so the lab is built first, where its progress shows.
test: ## Run every test.
	go run ./test/lab/cmd/lab -build
	go test -timeout 15m ./...

test-short: ## Run the tests that need no lab.
	go test -short ./...

lint: ## Lint all code, tests included.
	@test -x "$(GOLANGCI_LINT_DIR)/golangci-lint" || { \
		echo "building golangci-lint $(GOLANGCI_LINT_VERSION) (once; it is then cached)"; \
		GOBIN="$(GOLANGCI_LINT_DIR)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION); }
	"$(GOLANGCI_LINT_DIR)/golangci-lint" run ./...

lab: build ## Start a cluster with a rollout to look at.
	go build -o bin/ ./test/lab/cmd/lab
	bin/lab
