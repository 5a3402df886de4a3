package solver

import "rockfall/engine/internal/warehouse"

// A packer guides boxes to their targets, in the order of a plan. It scores a
// move by what the one box changes, without building the position.
type packer struct {
	*direction
	bottlenecks *bottlenecks
	plan        *plan

	here  *layout
	rest  set     // the boxes that stand still
	loose set     // those of them that the plan has not placed
	gain  []int32 // by cell: the step of the plan that a box there would reach
}

// obstacles counts the boxes that are in the way, by feature.
type obstacles struct{ outOfPlan, doorways, hotspots int }

func newPacker(d *direction) *packer {
	return &packer{
		direction: d, bottlenecks: newBottlenecks(d), rest: d.newSet(), loose: d.newSet(),
		gain: alloc[int32](d.budget, d.Len()),
	}
}

func (p *packer) follow(plan *plan) *packer {
	p.plan = plan
	return p
}

func (p *packer) enter(l *layout) score {
	p.here = l
	p.matching.solve(l.list)
	copy(p.rest, l.boxes())
	step := p.plan.progress(p.rest, p.gain)
	return p.score(step, p.count(step), len(l.areas), p.matching.bound)
}

func (p *packer) score(step int, t obstacles, areaCount int, bound int32) score {
	return outOfPlan.is(t.outOfPlan) | stepsLeft.is(p.plan.length()-step) | areas.is(areaCount) |
		doorways.is(t.doorways) | hotspots.is(t.hotspots) | distance.is(int(bound))
}

// count counts the obstacles among p.rest at a step of the plan, and sets p.loose.
func (p *packer) count(step int) (t obstacles) {
	at := p.plan.at(step)
	for i := range p.loose {
		p.loose[i] = p.rest[i] &^ at.placed[i]
	}
	t.outOfPlan, t.doorways = p.loose.shared(at.useless), p.loose.shared(p.bottlenecks.doorways)
	if p.bottlenecks.bars != nil {
		for _, box := range p.here.list {
			if p.loose.has(box) {
				t.hotspots += p.loose.shared(p.bottlenecks.bars[box])
			}
		}
	}
	return t
}

func (p *packer) offer(moves []move, box cell, dests []warehouse.Destination, apart int) []move {
	copy(p.rest, p.here.boxes())
	p.rest.flip(box)
	step := p.plan.progress(p.rest, p.gain)
	base, useless := p.count(step), p.plan.at(step).useless
	bound := p.matching.bound - p.matching.worth(box)
	for _, dest := range dests {
		to, reached, t := dest.Box, step, base
		switch {
		case to == box:
			continue
		case int(p.gain[to]) > step:
			reached = int(p.gain[to])
			t = p.count(reached)
			p.count(step)
		default:
			t = p.bottlenecks.add(t, to, p.loose)
			if useless.has(to) {
				t.outOfPlan++
			}
		}
		after := p.score(reached, t, apart+int(dest.Pieces), bound+p.matching.worth(to))
		moves = grow(p.budget, moves, move{rank: rank(after), from: box, to: to, player: dest.Player})
	}
	return moves
}
