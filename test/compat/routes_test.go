package compat

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"driftline.dev/driftline/test/lab"
	"driftline.dev/driftline/test/lab/labtest"
)

func TestPageRoutes(t *testing.T) {
	t.Parallel()
	cmd := command(t.Context(), t, "ui", "--listen=127.0.0.1:0", "--snapshot=karpenter.json", "--snapshot=live.json", "-f", "desired.json")
	reader, writer := io.Pipe()
	cmd.Stdout, cmd.Stderr = writer, t.Output()
	child, err := lab.StartChild(cmd)
	must(t, err)
	defer child.Kill()
	defer reader.Close()
	go func() {
		<-child.Done()
		writer.Close()
	}()
	announcement, err := bufio.NewReader(reader).ReadString('\n')
	must(t, err)
	site := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(announcement)

	labtest.Eventually(t, "the comparison to show", func(ctx context.Context) error {
		page, err := get(ctx, site+"/resources")
		if err == nil && page.status == http.StatusOK && !strings.Contains(page.body, "retagged") {
			return errors.New("it is pending")
		}
		return err
	})
	present := facts{}
	must(t, addRoutes(t.Context(), present, "ui", site,
		"/", "/?q=web", "/orphans", "/resources", "/static/icon.svg",
		"/pool?cluster=snapshot&kind=NodePool&name=web&source=snapshot",
		"/resource?apiVersion=apps%2Fv1&cluster=snapshot&comparison=Desired+state&kind=Deployment&name=retagged&namespace=shop",
	))
	hold(t, "routes.txt", present)
}

// addRoutes adds how a server answers each of the paths.
func addRoutes(ctx context.Context, present facts, server, site string, paths ...string) error {
	for _, path := range paths {
		page, err := get(ctx, site+path)
		if err != nil {
			return err
		}
		present.add(server+" GET "+path, "%d %s", page.status, page.mediaType)
	}
	return nil
}

type reply struct {
	status          int
	mediaType, body string
}

func get(ctx context.Context, url string) (reply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return reply{}, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	mediaType, _, _ := strings.Cut(response.Header.Get("Content-Type"), ";")
	return reply{response.StatusCode, mediaType, string(body)}, err
}
