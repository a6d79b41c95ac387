package lab

import (
	"net/http"
	"sync/atomic"
)

// OnStatus is the hook that passes a request on, and tells the status code of the reply.
func OnStatus(tell func(code int)) Hook {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(tappedReply{w, tell, func() {}}, r)
	}
}

// Valve stalls replies that are already flowing, without a sign to the client. Its zero value is open.
type Valve struct{ shut atomic.Pointer[shutValve] }

type shutValve struct {
	held   func()
	opened chan struct{}
}

// Hook leads a reply through the valve.
func (v *Valve) Hook(w http.ResponseWriter, r *http.Request, next http.Handler) {
	next.ServeHTTP(tappedReply{w, func(int) {}, func() { v.pass(r) }}, r)
	v.pass(r) // The end of a stream is news too.
}

func (v *Valve) pass(r *http.Request) {
	if shut := v.shut.Load(); shut != nil {
		shut.held()
		select {
		case <-shut.opened:
		case <-r.Context().Done():
		}
	}
}

// Shut holds back all data until open is called, and calls held for each reply that has some.
func (v *Valve) Shut(held func()) (open func()) {
	shut := &shutValve{held, make(chan struct{})}
	v.shut.Store(shut)
	return func() {
		v.shut.Store(nil)
		close(shut.opened)
	}
}

type tappedReply struct {
	http.ResponseWriter
	onStatus    func(int)
	beforeWrite func()
}

func (t tappedReply) WriteHeader(code int) {
	t.onStatus(code)
	t.ResponseWriter.WriteHeader(code)
}

func (t tappedReply) Write(data []byte) (int, error) {
	t.beforeWrite()
	return t.ResponseWriter.Write(data)
}

// Unwrap lets a watch be flushed.
func (t tappedReply) Unwrap() http.ResponseWriter { return t.ResponseWriter }
