//! The tools and the gesture under way. Keyboard and mouse drive the same three verbs: press,
//! move and release.

use super::block::{Block, Transform};
use super::brush::Brush;
use super::draft::Draft;
use super::shape::{Region, Shape};
use crate::level::{Pos, Size, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Pen,
    Line,
    Outline,
    Filled,
    Flood,
    Select,
}

/// What the gesture under way is, for those who only describe it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Idle,
    Drawing,
    Shaping,
    Selecting,
    Placing,
}

#[derive(Debug, Default)]
enum Gesture {
    #[default]
    Idle,
    /// The pen is down, and paints wherever the cursor goes.
    Stroke(Tile),
    /// Previewed, not yet painted.
    Shape {
        anchor: Pos,
        tile: Tile,
        shape: Shape,
    },
    /// From the anchor to the cursor.
    Select {
        anchor: Pos,
    },
    Float(Floating),
}

/// A block that follows the cursor until it is put down.
#[derive(Debug)]
struct Floating {
    block: Block,
    /// The row and column of the block that is under the cursor.
    grip: (usize, usize),
    /// The cells to clear, if the block is being moved rather than pasted.
    lifted: Option<Region>,
}

impl Floating {
    /// The block stays inside the level as far as it can, so that nothing is cut off needlessly.
    fn region(&self, cursor: Pos, size: Size) -> Region {
        let (width, height) = (self.block.width(), self.block.height());
        let row = cursor.row.saturating_sub(self.grip.0);
        let col = cursor.col.saturating_sub(self.grip.1);
        let first = Pos::new(
            cursor.floor,
            row.min(size.height().saturating_sub(height)),
            col.min(size.width().saturating_sub(width)),
        );
        Region {
            first,
            width,
            height,
        }
    }
}

/// Starts and portals are placed one at a time, whatever the tool.
fn is_single(tile: Tile) -> bool {
    matches!(tile, Tile::Start | Tile::Portal(_))
}

#[derive(Debug, Default)]
pub(crate) struct Toolbox {
    pub brush: Brush,
    /// Never [`Tool::Select`], which lasts only as long as its selection.
    tool: Tool,
    gesture: Gesture,
}

impl Toolbox {
    pub fn activity(&self) -> Activity {
        match self.gesture {
            Gesture::Idle => Activity::Idle,
            Gesture::Stroke(_) => Activity::Drawing,
            Gesture::Shape { .. } => Activity::Shaping,
            Gesture::Select { .. } => Activity::Selecting,
            Gesture::Float(_) => Activity::Placing,
        }
    }

    pub fn tool(&self) -> Tool {
        match self.gesture {
            Gesture::Select { .. } | Gesture::Float(_) => Tool::Select,
            _ => self.tool,
        }
    }

    pub fn choose(&mut self, draft: &mut Draft, tool: Tool) {
        self.stop(draft);
        let anchor = draft.cursor();
        match tool {
            Tool::Select => self.gesture = Gesture::Select { anchor },
            _ => self.tool = tool,
        }
    }

    /// Begins to draw with `tile` at the cursor.
    pub fn press(&mut self, draft: &mut Draft, tile: Tile) {
        self.stop(draft);
        let anchor = draft.cursor();
        self.gesture = if self.tool == Tool::Pen && !is_single(tile) {
            paint(draft, &Shape::cell(anchor), tile);
            Gesture::Stroke(tile)
        } else {
            let shape = self.shape(draft, anchor, tile);
            Gesture::Shape {
                anchor,
                tile,
                shape,
            }
        };
    }

    /// Does with one key whatever comes next: paints, begins a shape, or completes the gesture.
    pub fn tap(&mut self, draft: &mut Draft) {
        let tile = self.brush.tile();
        match self.gesture {
            Gesture::Select { .. } if !is_single(tile) => self.fill(draft, tile),
            Gesture::Idle | Gesture::Select { .. } => {
                self.press(draft, tile);
                if self.tool == Tool::Pen || is_single(tile) {
                    self.release(draft);
                }
            }
            _ => self.release(draft),
        }
    }

    fn shape(&self, draft: &Draft, anchor: Pos, tile: Tile) -> Shape {
        let cursor = draft.cursor();
        match self.tool {
            _ if is_single(tile) => Shape::cell(cursor),
            Tool::Outline => Shape::outline(Region::between(anchor, cursor)),
            Tool::Filled => Shape::filled(Region::between(anchor, cursor)),
            Tool::Flood => Shape::flood(draft.level(), cursor),
            Tool::Line | Tool::Pen | Tool::Select => Shape::line(anchor, cursor),
        }
    }

    /// Moves the cursor, and the gesture with it.
    pub fn move_to(&mut self, draft: &mut Draft, pos: Pos) {
        let from = draft.cursor();
        draft.set_cursor(pos);
        let to = draft.cursor();
        match self.gesture {
            Gesture::Stroke(_) if from.floor != to.floor => self.stop(draft),
            Gesture::Stroke(tile) => paint(draft, &Shape::line(from, to), tile),
            Gesture::Shape { ref shape, .. } if self.tool == Tool::Flood && shape.contains(to) => {}
            Gesture::Shape { anchor, tile, .. } => {
                let shape = self.shape(draft, anchor, tile);
                self.gesture = Gesture::Shape {
                    anchor,
                    tile,
                    shape,
                };
            }
            _ => {}
        }
    }

    /// Completes the gesture. A selection stays.
    pub fn release(&mut self, draft: &mut Draft) {
        match std::mem::take(&mut self.gesture) {
            Gesture::Idle | Gesture::Stroke(_) => {}
            Gesture::Shape { tile, shape, .. } => {
                paint(draft, &shape, tile);
                if let Tile::Portal(_) = tile {
                    self.brush.skip_complete_pairs(draft.level());
                }
            }
            selection @ Gesture::Select { .. } => self.gesture = selection,
            Gesture::Float(floating) => {
                let size = draft.level().size();
                let region = floating.region(draft.cursor(), size);
                if let Some(lifted) = floating.lifted {
                    paint(draft, &Shape::filled(lifted), Tile::Floor);
                }
                draft.paint(floating.block.strokes(region.first, size));
            }
        }
        draft.commit();
    }

    /// Ends the gesture: a stroke keeps what it has painted, and anything only previewed goes.
    pub fn stop(&mut self, draft: &mut Draft) {
        self.gesture = Gesture::Idle;
        draft.commit();
    }

    /// Paints the selection, or else the cell under the cursor.
    pub fn fill(&mut self, draft: &mut Draft, tile: Tile) {
        let cell = Region::between(draft.cursor(), draft.cursor());
        let region = self.selection(draft).unwrap_or(cell);
        self.stop(draft);
        paint(draft, &Shape::filled(region), tile);
        draft.commit();
    }

    pub fn select(&mut self, draft: &mut Draft, region: Region) {
        self.stop(draft);
        draft.set_cursor(region.last());
        let anchor = draft.level().size().clamp(region.first);
        self.gesture = Gesture::Select { anchor };
    }

    pub fn select_floor(&mut self, draft: &mut Draft) {
        let floor = Region::floor(draft.level().size(), draft.cursor().floor);
        self.select(draft, floor);
    }

    pub fn selection(&self, draft: &Draft) -> Option<Region> {
        match self.gesture {
            Gesture::Select { anchor } => Some(Region::between(anchor, draft.cursor())),
            _ => None,
        }
    }

    /// Picks the selection up by the cell `grip`, which must lie in it.
    pub fn lift(&mut self, draft: &mut Draft, grip: Pos) {
        if let Some(region) = self.selection(draft) {
            draft.set_cursor(grip);
            self.gesture = Gesture::Float(Floating {
                block: Block::copy(draft.level(), region),
                grip: (grip.row - region.first.row, grip.col - region.first.col),
                lifted: Some(region),
            });
        }
    }

    /// Hangs `block` from the cursor by its top left cell.
    pub fn float(&mut self, draft: &mut Draft, block: Block) {
        self.stop(draft);
        let (grip, lifted) = ((0, 0), None);
        self.gesture = Gesture::Float(Floating {
            block,
            grip,
            lifted,
        });
    }

    /// Turns the floating block, or the selection where it lies. A selection that would cover
    /// other cells once turned is left floating, to be looked at first.
    pub fn transform(&mut self, draft: &mut Draft, transform: Transform) {
        let selection = self.selection(draft);
        if let Some(region) = selection {
            self.lift(draft, region.first);
        }
        let Gesture::Float(floating) = &mut self.gesture else {
            return;
        };
        floating.block = floating.block.transformed(transform);
        let (row, col) = floating.grip;
        let block = &floating.block;
        floating.grip = (row.min(block.height() - 1), col.min(block.width() - 1));
        if let Some(region) = selection.filter(|region| region.width == block.width()) {
            self.release(draft);
            self.select(draft, region);
        }
    }

    /// The tile that `pos` would hold if the gesture were completed now.
    pub fn preview(&self, draft: &Draft, pos: Pos) -> Option<Tile> {
        match &self.gesture {
            Gesture::Shape { tile, shape, .. } => shape.contains(pos).then_some(*tile),
            Gesture::Float(floating) => {
                let region = floating.region(draft.cursor(), draft.level().size());
                if region.contains(pos) {
                    let Pos { row, col, .. } = region.first;
                    return Some(floating.block.tile(pos.row - row, pos.col - col));
                }
                let vacated = floating.lifted.is_some_and(|lifted| lifted.contains(pos));
                vacated.then_some(Tile::Floor)
            }
            _ => None,
        }
    }

    /// The rectangle that the gesture spans, to be highlighted or measured.
    pub fn extent(&self, draft: &Draft) -> Option<Region> {
        match &self.gesture {
            Gesture::Idle | Gesture::Stroke(_) => None,
            Gesture::Shape { tile, .. } if self.tool == Tool::Flood || is_single(*tile) => None,
            Gesture::Shape { anchor, .. } | Gesture::Select { anchor } => {
                Some(Region::between(*anchor, draft.cursor()))
            }
            Gesture::Float(floating) => Some(floating.region(draft.cursor(), draft.level().size())),
        }
    }
}

fn paint(draft: &mut Draft, shape: &Shape, tile: Tile) {
    draft.paint(shape.spans().map(|span| (span, tile)));
}
