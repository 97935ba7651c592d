//! The kinds of architecture, and the shapes of their rooms.

use Shape::{Cloister, Junction, Pillared, Round, Square};

/// What fills one slot of a floor's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// One cell, where corridors meet or end.
    Junction,
    Square,
    /// A square without its corners.
    Round,
    /// A corridor around a block.
    Cloister,
    /// A square with a pillar towards each corner.
    Pillared,
}

/// Which passages are opened first, and so give a floor its grain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grain {
    None,
    /// Those that run round the middle.
    Rings,
    /// Those along the axes of the floor.
    Avenues,
}

#[derive(Debug)]
pub(super) struct Style {
    /// The sizes that a row or column of slots may have: odd, and smallest first.
    pub spans: &'static [usize],
    /// The thickness of the walls between slots.
    pub gap: usize,
    pub shapes: &'static [Shape],
    pub grain: Grain,
    /// The usual percentage of spare passages to open.
    pub loops: usize,
    /// What a place of this kind is called.
    pub places: &'static str,
}

impl Style {
    /// Whether most slots are wider than a corridor.
    pub fn is_roomy(&self) -> bool {
        self.spans[self.spans.len() / 2] > 1
    }
}

/// It has no open space, and so can be free of loops.
pub(super) const HEDGES: &Style = &STYLES[0];

pub(super) const STYLES: &[Style] = &[
    Style {
        spans: &[1],
        gap: 1,
        shapes: &[Junction],
        grain: Grain::Avenues,
        loops: 20,
        places: "Hedges Maze Warren Tunnels Burrow Thicket",
    },
    Style {
        spans: &[1],
        gap: 1,
        shapes: &[Junction],
        grain: Grain::Rings,
        loops: 10,
        places: "Labyrinth Citadel Sanctum Keep Bastion Ziggurat",
    },
    Style {
        spans: &[1, 1, 3],
        gap: 1,
        shapes: &[Square],
        grain: Grain::None,
        loops: 25,
        places: "Garden Orchard Court Arcade Terraces Bazaar",
    },
    Style {
        spans: &[3, 3, 3, 5],
        gap: 1,
        shapes: &[Square, Square, Pillared],
        grain: Grain::None,
        loops: 25,
        places: "Halls Palace Library Archive Gallery Manor",
    },
    Style {
        spans: &[3, 3, 5],
        gap: 1,
        shapes: &[Square, Round, Junction, Junction, Cloister],
        grain: Grain::None,
        loops: 35,
        places: "Abbey Temple Cloister Crypt Chapel Shrine",
    },
    Style {
        spans: &[1, 3, 3],
        gap: 2,
        shapes: &[Square, Square, Round, Junction],
        grain: Grain::Avenues,
        loops: 35,
        places: "Vaults Cellars Mines Cistern Foundry Catacombs",
    },
];
