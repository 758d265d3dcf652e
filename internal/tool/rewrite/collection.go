package rewrite

import (
	"slices"
	"strings"

	"github.com/fraysim/fray/internal/load/document"
)

// chunk is an entry's text, with what travels with it: the lines above it, and the rest of its last line.
type chunk struct {
	lead, body, trail string
	added             bool
	commented         bool // the trail has a comment, so a new line must follow
}

// layout is a collection cut into chunks. Commas are left out.
type layout struct {
	opening chunk // its trail is the rest of the line of the bracket or the key
	chunks  []chunk
	closing string
	margin  string // starts a line for an entry
}

func (r *rewriter) cut(old *piece) layout {
	cut := layout{chunks: make([]chunk, len(old.entries)), margin: "\n" + strings.Repeat(" ", r.column(old.entries[0].start))}
	from, last := old.open, old.end
	if old.flow {
		from, last = old.start+1, old.end-1
	}
	cut.opening.body = r.text[old.from:from]
	previous, comma := &cut.opening, 0
	split := func(to int) (lead string) {
		gap := r.text[from:max(to, from)]
		if comma >= from && comma < to && comma > 0 {
			gap = r.text[from:comma] + r.text[comma+1:to]
		}
		line := strings.IndexByte(gap, '\n')
		if line < 0 && (old.flow || to != last) {
			return gap
		} else if line < 0 {
			line = len(gap)
		}
		previous.trail, previous.commented = gap[:line], strings.TrimSpace(gap[:line]) != ""
		return gap[line:]
	}
	for index, each := range old.entries {
		cut.chunks[index].lead = split(each.start)
		previous, from, comma = &cut.chunks[index], each.value.end, each.comma
	}
	cut.closing = split(last) + r.text[last:old.end]
	return cut
}

func (r *rewriter) collection(old *piece, wanted *document.Node, in place) string {
	var outcomes []outcome
	if wanted.Kind == document.List {
		outcomes = matchItems(old, wanted)
	} else {
		outcomes = r.matchPairs(old, wanted)
	}
	cut := r.cut(old)
	inside := place{column: len(cut.margin) - 1, flow: old.flow, item: wanted.Kind == document.List}
	orphans := r.rewriteEntries(old, &cut, outcomes, inside)
	chunks := make([]chunk, len(outcomes))
	for index, each := range outcomes {
		if each.old >= 0 {
			chunks[index] = cut.chunks[each.old]
			continue
		}
		chunks[index] = chunk{added: true, lead: cut.separator(old.flow), body: r.freshEntry(each.key, each.value, inside)}
		if in.top && !old.flow && strings.Contains(chunks[index].body, "\n") && strings.Contains(r.text, "\n\n") {
			chunks[index].lead = "\n" + chunks[index].lead
		}
	}
	return cut.join(chunks, orphans, old)
}

// rewriteEntries goes in the old order, in which anchors come first. It returns the comments of the last entries, if they go.
func (r *rewriter) rewriteEntries(old *piece, cut *layout, outcomes []outcome, inside place) (orphans string) {
	kept := make([]*outcome, len(old.entries))
	for index, each := range outcomes {
		if each.old >= 0 {
			kept[each.old] = &outcomes[index]
		}
	}
	overtaken := overtakenIn(outcomes, len(old.entries))
	for index, each := range old.entries {
		own, waiting := &cut.chunks[index], r.rescued
		r.rescued = nil
		if kept[index] == nil {
			r.forget(each.value)
			r.rescued = r.commentsIn(each.start, each.value.end)
		} else if own.body = r.text[each.start:each.value.from]; each.value.node != nil {
			own.body += r.piece(each.value, kept[index].value, inside)
		}
		if overtaken[index] { // An alias of its anchors might now come before them.
			r.forget(each.value)
		}
		// A comment after a new block of text would be part of it.
		if own.commented && (kept[index] == nil || strings.Contains(own.body, " |2\n") && own.body != r.text[each.start:each.value.end]) {
			r.rescued, own.trail, own.commented = append(r.rescued, strings.TrimSpace(own.trail)), "", false
		}
		if orphans = r.lodge(own, cut, orphans, inside.flow, kept[index] != nil); len(waiting) > 0 {
			r.rescued = append(waiting, r.rescued...)
		}
	}
	return orphans
}

// overtakenIn says of each old entry whether a later one now comes before it.
func overtakenIn(outcomes []outcome, count int) []bool {
	overtaken, highest := make([]bool, count), -1
	for _, each := range outcomes {
		if each.old >= 0 {
			overtaken[each.old], highest = each.old < highest, max(highest, each.old)
		}
	}
	return overtaken
}

// lodge puts rescued comments on lines above an entry. Those of one that goes are returned, for the next to take.
func (r *rewriter) lodge(own *chunk, cut *layout, orphans string, flow, kept bool) string {
	line := strings.LastIndexByte(own.lead, '\n')
	if line < 0 || flow { // It has no line of its own, so they go further out.
		if lead := strings.TrimSpace(own.lead); !kept && lead != "" {
			r.rescued = slices.Insert(r.rescued, 0, lead)
		}
		return orphans
	}
	above := own.lead[:line]
	for _, comment := range r.rescued {
		above += cut.margin + comment
	}
	r.rescued = nil
	if kept {
		own.lead = orphans + above + own.lead[line:]
		return ""
	} else if strings.TrimSpace(above) == "" {
		return orphans
	}
	return orphans + above
}

// separator returns what comes before a new entry.
func (l *layout) separator(flow bool) string {
	last := l.chunks[len(l.chunks)-1].lead
	switch line := strings.LastIndexByte(last, '\n'); {
	case !flow:
		return l.margin
	case line >= 0 && strings.TrimSpace(last[line:]) == "" && strings.Contains(l.chunks[0].lead, "\n"):
		return last[line:]
	default:
		return " "
	}
}

func (l *layout) join(chunks []chunk, orphans string, old *piece) string {
	var text strings.Builder
	text.WriteString(l.opening.body + l.opening.trail)
	first, previous := l.chunks[0].lead, l.opening
	for index, each := range chunks {
		switch bare := strings.TrimSpace(each.lead) == ""; {
		case index == 0 && bare && strings.TrimSpace(first) == "":
			each.lead = first
		case index > 0 && each.lead == first && bare && !strings.Contains(first, "\n"):
			each.lead = l.separator(old.flow)
		}
		// A list in brackets can grow without end, as that of the walls does.
		width := text.Len() - strings.LastIndexByte(text.String(), '\n') + len(each.body)
		wraps := each.added && old.flow && old.node.Kind == document.List && index > 0 && width > lineWidth
		if (previous.commented || wraps) && !strings.HasPrefix(each.lead, "\n") {
			each.lead = l.margin + strings.TrimLeft(each.lead, " ")
		}
		text.WriteString(each.lead + each.body)
		if old.flow && (index < len(chunks)-1 || old.entries[len(old.entries)-1].comma > 0) {
			text.WriteByte(',')
		}
		text.WriteString(each.trail)
		previous = each
	}
	if old.flow && previous.commented && !strings.HasPrefix(l.closing, "\n") {
		text.WriteString(l.margin)
	}
	return text.String() + orphans + l.closing
}
