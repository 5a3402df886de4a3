package solver

// A tree holds the positions that a search has visited, and how it came to each.
type tree struct {
	positions *table
	parents   chunkedList[int32] // by number in positions
}

func newTree(s board) tree { return tree{positions: newTable(s)} }

// reset empties the tree and keeps its memory.
func (t *tree) reset() {
	t.positions.reset()
	t.parents.length = 0
}

// add returns the number of a new position, or none if it is known. A root's parent is none.
func (t *tree) add(p position, parent int32) int32 {
	id, fresh := t.positions.add(p)
	if !fresh {
		return none
	}
	t.parents.add(t.positions.budget, parent)
	return id
}

func (t *tree) position(id int32) position { return t.positions.at(id) }

// path returns the positions from one back to its root.
func (t *tree) path(id int32) (path []position) {
	for ; id != none; id = *t.parents.at(id) {
		path = append(path, t.positions.at(id))
	}
	return path
}
