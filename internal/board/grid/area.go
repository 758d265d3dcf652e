package grid

// Near visits the rows of one team's characters, or of all the others', within some hexes of a point, in board order.
func (g *Grid) Near(centre Point, radius int, team uint8, ofTeam bool, visit func(row int32)) {
	line, column := int(centre>>16)+g.shift, int(centre&0xffff)+g.shift
	for offset := -radius; offset <= radius; offset++ {
		start := int(g.starts[line+offset]) + column
		for _, cell := range g.cells[start+max(-radius, -radius-offset) : start+min(radius, radius-offset)+1] {
			if cell != 0 && (cell.Team() == team) == ofTeam {
				visit(cell.Row())
			}
		}
	}
}

// OnRay reports whether the ray from one point through another crosses a third, or runs along its edge.
func OnRay(from, through, at Point) bool {
	parts, part := from.Distance(through), from.Distance(at)
	if parts == 0 || part == 0 {
		return false
	}
	lowQ, highQ := nearest((through.Q()-from.Q())*part, parts)
	lowR, highR := nearest((through.R()-from.R())*part, parts)
	return at == from+Offset(lowQ, highR) || at == from+Offset(highQ, lowR)
}

// InCone reports whether a point is on that ray, or within 30 degrees of it.
func InCone(from, through, at Point) bool {
	along := Dot(from, through, at)
	return OnRay(from, through, at) || along > 0 && 4*along*along >= 3*Dot(from, through, through)*Dot(from, at, at)
}

// Dot returns the dot product of the lines from one point to two others, on the three axes.
func Dot(from, a, b Point) int64 {
	aQ, aR, bQ, bR := int64(a.Q()-from.Q()), int64(a.R()-from.R()), int64(b.Q()-from.Q()), int64(b.R()-from.R())
	return aQ*bQ + aR*bR + (aQ+aR)*(bQ+bR)
}

// nearest returns the whole number nearest to a fraction twice, or the two on either side of a half.
func nearest(numerator, denominator int) (low, high int) {
	doubled := 2*(numerator+bias*denominator) + denominator // The bias makes the divisions floor.
	return (doubled-1)/(2*denominator) - bias, doubled/(2*denominator) - bias
}
