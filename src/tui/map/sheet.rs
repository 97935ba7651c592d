//! Characters that are put together off the screen, to be shown or printed.

use ratatui::style::Style;

use crate::tui::look::PLAIN;

/// What would be lost under a move number, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    Wall = 0,
    Floor = 1,
    /// The room round a figure.
    Margin = 3,
    /// A line, a figure or a number.
    Content = 50,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Dot {
    pub symbol: char,
    pub style: Style,
    pub(super) worth: Worth,
}

pub(in crate::tui) struct Sheet {
    pub(super) width: usize,
    dots: Vec<Dot>,
}

impl Sheet {
    pub(super) fn new(width: usize, height: usize) -> Self {
        let blank = Dot {
            symbol: ' ',
            style: PLAIN,
            worth: Worth::Wall,
        };
        Self {
            width,
            dots: vec![blank; width * height],
        }
    }

    pub(super) fn height(&self) -> usize {
        self.dots.len() / self.width
    }

    pub(super) fn get(&self, x: usize, y: usize) -> Option<&Dot> {
        self.dots.get(y * self.width + x).filter(|_| x < self.width)
    }

    pub(super) fn put(&mut self, x: usize, y: usize, symbol: char, style: Style, worth: Worth) {
        self.dots[y * self.width + x] = Dot {
            symbol,
            style,
            worth,
        };
    }

    /// Repeats a block of characters. Places and the size are columns and rows.
    pub(super) fn copy(&mut self, from: (usize, usize), to: (usize, usize), size: (usize, usize)) {
        for y in 0..size.1 {
            let [from, to] = [from, to].map(|(left, top)| (top + y) * self.width + left);
            for x in 0..size.0 {
                self.dots[to + x] = self.dots[from + x];
            }
        }
    }

    pub fn row(&self, y: usize) -> &[Dot] {
        &self.dots[y * self.width..][..self.width]
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Dot]> {
        self.dots.chunks(self.width)
    }
}
