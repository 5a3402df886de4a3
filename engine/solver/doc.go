// Package solver finds moves that win a game, from any position, and shortens
// Sokoban solutions.
//
// A search keeps to a memory limit, and the same position always gives the same
// answer. Every answer is replayed by the real rules before it is returned.
// Caves are searched by playing them (cave.go), and solutions are shortened by a
// search near them (vicinity.go). The rest of this page is about solving
// Sokoban, which is searched over pushes and can be proved unsolvable.
//
// # Three searches
//
// A feature search pushes from the start, and two novelty searches push from the
// start and pull from the goals. They take turns, and each restarts again and
// again, for longer each time and with other weights. There is a solution where
// a forward search meets the backward one, and none if any of them runs out of
// moves. Positions are compared in full, so no proof rests on a hash.
//
// # Feature search
//
// This is best where boxes travel far, to a room of goals. It follows Yaron Shoham
// and Jonathan Schaeffer's "The FESS Algorithm: A Feature Based Approach to
// Single-Agent Search" (2020).
//
// The search grows a tree of positions. A few features (score.go) describe each
// position, and positions with the same features share a cell of the feature
// space. The cells take turns, so a position that looks good but is lost cannot
// hold up the rest. In its turn a cell plays its untried move of least weight.
// Advisors pick out moves that improve a feature, and those add no weight; any
// other move adds at least 1 to that of its path.
//
// # Novelty search
//
// This is best where boxes and goals are crowded together. It looks at a position
// through small overlapping windows, and calls the boxes in one a pattern.
//
// Every position that pulling reaches can be won. So a pattern that pulling has
// met is probably harmless, and one that it has not is probably a mistake; and
// likewise the other way round. Each search steers towards the other's patterns, and
// they draw together in every part of the level at once. Patterns only order the
// pushes, and never rule one out.
//
// # Pruning
//
//	dead squares   a box that can reach no target from its square, with the player on that side
//	freeze         boxes that hold one another off the targets
//	matching       the boxes cannot each have a target, with frozen boxes as walls
//	corral search  the boxes that fence off an area can never be cleared
//	PI-corrals     all pushes but those into a fenced area that must be opened anyway
//
// # Terms
//
//	area            free squares that connect without a push
//	corral          an area that boxes fence off from the player
//	matching bound  the fewest pushes if each box had a target and the floor to itself
//	move            one box taken any distance while the others stand still (a macro move)
//	packing plan    an order in which to fill the targets, with parking on the way
//	position        the boxes, and the area that the player is in
//	target          a goal when pushing; a box's starting square when pulling
//
// # Reading order
//
//  1. position.go and tree.go: the data.
//  2. boxes.go: the three searches. path.go turns their answer into steps.
//  3. direction.go: the pruning, with matching.go, frozen.go, corral.go and picorral.go.
//  4. novelty.go, novelty_cost.go and patterns.go: the novelty search.
//  5. features.go, features_moves.go, frontier.go and strategy.go: the feature search.
//  6. score.go and packer.go: how it scores a move, with bottlenecks.go.
//  7. plan.go and unpacker.go: its plan is found by pulling the boxes off the
//     goals, and letting each vanish once it is clear.
package solver
