//! Where the corridors of a maze lead, and how long they are.
//!
//! A walker sets out on each open side of each node. All keep in step, so the processor overlaps
//! their work, and the two in a corridor meet in its middle: no cell is walked twice.

use super::openings::{NODE, Openings};
use super::sides::{opposite, side};
use crate::level::Direction;
use crate::solve::meter::batches;
use crate::solve::{Exhausted, Meter};

/// Beside the flags of [`Openings`].
const WALKED: u8 = 1 << 6;

#[derive(Clone, Copy, Default)]
struct Walker {
    /// Four times the number of the node that he set out from, plus the direction.
    number: u32,
    cell: u32,
    /// The side by which he will leave `cell`.
    ahead: u8,
}

/// The walker that one came face to face with, and his own moves until then.
#[derive(Clone, Copy)]
struct Meeting {
    other: u32,
    moves: u32,
}

pub(in crate::solve) struct Corridors {
    /// For each cell, the walker who has been there. For a node, the first of its four.
    visitors: Vec<u32>,
    meetings: Vec<Meeting>,
}

impl Corridors {
    const NOBODY: u32 = u32::MAX;

    /// `nodes` are the cells of all the nodes of `openings`, in the order that numbers them.
    pub(in crate::solve) fn walk(
        Openings { mut cells, offsets }: Openings,
        nodes: &[u32],
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let (other, moves) = (Self::NOBODY, 0);
        let mut meetings = meter.filled(Meeting { other, moves }, 4 * nodes.len())?;
        let mut visitors = meter.filled(Self::NOBODY, cells.len())?;
        meter.scope(|| {
            let mut walkers = meter.filled(Walker::default(), meetings.len())?;
            let (mut count, mut moves) = (0, 0);
            for (first, &cell) in (0..).step_by(4).zip(nodes) {
                meter.tick(1)?;
                visitors[cell as usize] = first;
                for (number, direction) in (first..).zip(Direction::ALL) {
                    let ahead = cells[cell as usize] & side(direction);
                    walkers[count] = Walker {
                        number,
                        cell,
                        ahead,
                    };
                    count += usize::from(ahead != 0);
                }
            }
            while count > 0 {
                let mut left = 0;
                for batch in batches(count) {
                    meter.tick(batch.len())?;
                    for i in batch {
                        let Walker {
                            number,
                            cell,
                            ahead,
                        } = walkers[i];
                        let (cell, back) = (offsets.across(cell, ahead), opposite(ahead));
                        let (found, visitor) =
                            (&mut cells[cell as usize], &mut visitors[cell as usize]);
                        if *found & (NODE | WALKED) == 0 {
                            let ahead = *found & !back;
                            (*found, *visitor) = (*found | WALKED, number);
                            walkers[left] = Walker {
                                number,
                                cell,
                                ahead,
                            };
                            left += 1;
                        } else {
                            let way = if *found & NODE == 0 {
                                0
                            } else {
                                back.trailing_zeros()
                            };
                            let other = *visitor + way;
                            meetings[number as usize] = Meeting { other, moves };
                        }
                    }
                }
                (count, moves) = (left, moves + 1);
            }
            Ok(())
        })?;
        Ok(Self { visitors, meetings })
    }

    /// The number of the node at `cell`.
    pub(in crate::solve) fn node_at(&self, cell: usize) -> u32 {
        self.visitors[cell] / 4
    }

    /// The node at the far end of each corridor from `node`, and the moves to there.
    pub(in crate::solve) fn from(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
        self.meetings[4 * node..][..4].iter().filter_map(|own| {
            let theirs = self.meetings.get(own.other as usize)?;
            Some((own.other as usize / 4, own.moves + 1 + theirs.moves))
        })
    }
}
