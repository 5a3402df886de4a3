package solver

// gemWorth is the unit of a rating.
const gemWorth = 64

// A rating is how promising a game of a cave is.
type rating struct {
	worth      int
	kind       uint32 // a hash; games of one kind are too alike to keep both
	room       int    // the cells that the player can walk to
	canCollect bool   // there is a gem, an item or an open exit to go for
}

// rate measures the map from the player, and judges the game: by the gems that
// it has, by those that it could still get or make, and by the way to the exit.
func (s *caveSearch) rate() rating {
	s.read(s.game)
	s.measure(s.here(), false, isLoose|isBrick, nil)
	var room, supply, freeGems, creatures, items, rocks int
	exit := 6 * obstacleCost
	s.moss = s.moss[:0]
	for _, c := range s.order {
		t, obstacles := s.terrain[c], int(s.distance[c]/obstacleCost)
		if obstacles == 0 {
			room++
		}
		switch {
		case t&(isSoil|isEmpty) != 0:
		case t&isGem != 0 && obstacles == 0:
			supply += gemWorth
			freeGems++
		case t&isGem != 0:
			supply += 2 * gemWorth / (2 + obstacles*s.weights.blocked)
		case t&isBat != 0:
			supply += 2 * gemWorth * s.weights.bat / (2 + obstacles)
			creatures++
		case t&isCreature != 0:
			creatures++
		case t&isMoss != 0:
			s.moss = append(s.moss, c)
		case t&hidesGem != 0:
			supply += gemWorth / 4
		case t&isRock != 0 && s.weights.byRocks:
			rocks += int(c * c) // a hash of their cells
		case t&isItem != 0:
			items++
		case t&isExit != 0:
			exit = min(exit, int(s.distance[c]))
		case t&isSieve != 0: // it needs room below for what it makes
			for n, i := s.next[c][below], 0; i < 3 && s.terrain[n] == isEmpty; n, i = s.next[n][below], i+1 {
				supply += gemWorth / 4
			}
		}
	}
	supply += s.mossWorth()
	gems := min(s.state.Gems, s.state.Needed)
	lacking := gemWorth * (s.state.Needed - gems)
	// A gem in hand outweighs all that it counted for in the cave, so that taking one is progress.
	worth := gemWorth*gems*9/4 + min(supply, lacking) + min(supply, 2*lacking)/4 + min(gemWorth*freeGems, lacking)/4
	worth += gemWorth*min(room, 40)/8 - 2*gemWorth*(exit/obstacleCost+items) - s.weights.time*s.timeUsed()/16
	if lacking == 0 {
		worth -= exit % obstacleCost * 2
	}
	kind, at := uint32(0), s.state.Player.Div(1<<s.weights.regionBits)
	for _, n := range [...]int{at.X, at.Y, s.stage(), creatures, freeGems, items, rocks, exit / obstacleCost} {
		kind = (kind ^ kind>>15 + uint32(n)) * 0x9e3779b1
	}
	return rating{worth, kind, room, freeGems+items > 0 || lacking == 0 && exit < 2*obstacleCost}
}

// timeUsed returns seconds, counted from any moment. It goes by the cave's clock
// if there is one, since play can add to that or take from it.
func (s *caveSearch) timeUsed() int {
	if s.state.Timed {
		return -s.state.SecondsLeft
	}
	return int(s.state.Elapsed.Seconds())
}

// mossWorth values the moss by the gems that it would become. It is worth most
// when it is shut in a space that it can fill, and else the fewer openings it has.
func (s *caveSearch) mossWorth() int {
	const tooLarge = 200 // the usual size at which it turns to rocks
	moss, openings := len(s.moss), 0
	for i := 0; i < len(s.moss) && len(s.moss) < tooLarge; i++ {
		for _, n := range &s.next[s.moss[i]] {
			if t := s.terrain[n]; t == isSoil || t == isEmpty {
				s.terrain[n] |= isMoving // as a mark
				s.moss = append(s.moss, n)
				if i < moss {
					openings++
				}
			}
		}
	}
	for _, c := range s.moss {
		s.terrain[c] &^= isMoving
	}
	if len(s.moss) < tooLarge {
		return gemWorth * (moss + len(s.moss)) * 3 / 8
	}
	return gemWorth * moss / (2 + openings/2)
}
