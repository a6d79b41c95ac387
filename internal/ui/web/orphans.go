package web

import (
	"net/url"

	"driftline.dev/driftline/internal/nodes/orphan"
	"driftline.dev/driftline/internal/ui/board"
)

const mostOrphans = 1000

type orphanList struct {
	Orphans               []orphan.Orphan
	Total                 int
	Unread, Notes, Errors []string
}

// Complete reports whether finding none means that there are none.
func (l *orphanList) Complete() bool { return len(l.Unread)+len(l.Errors) == 0 }

func orphansPage(f *board.Frame, _ url.Values) page {
	list := new(orphanList)
	for _, s := range f.Sources {
		if s.Orphans == nil {
			list.Unread = append(list.Unread, s.Name)
			continue
		}
		list.Orphans = append(list.Orphans, s.Orphans.Orphans...)
		list.Notes, list.Errors = append(list.Notes, s.Orphans.Notes...), append(list.Errors, s.Orphans.Errors...)
	}
	list.Total, list.Orphans = len(list.Orphans), list.Orphans[:min(len(list.Orphans), mostOrphans)]
	return page{Title: "Orphans", Section: "orphans", Content: list}
}
