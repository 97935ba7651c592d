//! A level as a picture: one SVG file with no script, style sheet or outside reference.

mod floors;
mod glyph;
mod lanes;
mod layout;
mod markup;
mod outline;
mod page;
mod text;
mod trail;

use crate::check::Verdict;
use crate::level::{Goal, Level};
use crate::route::Route;
use crate::rules::{Moves, State};
use crate::solve::Outcome;
use crate::words::count;
use floors::Floors;
use layout::Layout;
use page::{Page, Style};
use trail::Trail;

/// Every floor of `level` with its title and a legend, and the route of its shortest `solution`.
pub(crate) fn render(level: &Level, solution: Option<&Moves>) -> String {
    let header = &level.header;
    let title = if header.name.is_empty() {
        "Untitled level"
    } else {
        &header.name
    };
    let layout = Layout::new(level.size());
    let floors = Floors::new(level, &layout);
    let route =
        (State::start(level).zip(solution)).map(|(start, moves)| Route::trace(level, start, moves));
    let trail = route
        .as_ref()
        .map(|route| Trail::new(level, route, &layout));

    let mut page = Page::new(layout.width());
    page.paragraph(title, &Style::TITLE);
    page.paragraph(&header.note, &Style::NOTE);
    page.y += 4.0;
    page.paragraph(&facts(level), &Style::SMALL);
    page.y += 22.0;
    floors.draw(&mut page.body, page.y, trail.as_ref());
    page.y += layout.height() + 12.0;
    page.legend(floors.glyphs());
    if let Some((route, moves)) = route.as_ref().zip(solution) {
        // The verdict sets the length against the limit itself, so this serves a late win too.
        let verdict = Verdict::of(level, &Outcome::Solved(moves.clone()), 0);
        page.rule();
        page.paragraph(&verdict.headline, &Style::HEADING);
        page.paragraph(&verdict.detail, &Style::SMALL);
        page.events(route);
    }
    page.finish(title)
}

/// `Reach the exit within 99 moves · 31 × 17 · 2 floors · by Ada`
fn facts(level: &Level) -> String {
    let (header, size) = (&level.header, level.size());
    let mut facts = String::from(match header.goal {
        Goal::Exit => "Reach the exit",
        Goal::Keys => "Collect every key",
    });
    facts.extend((header.limit).map(|limit| format!(" within {}", count(limit, "move"))));
    facts += &format!(" · {} × {}", size.width(), size.height());
    facts.extend((size.floors() > 1).then(|| format!(" · {} floors", size.floors())));
    facts.extend((!header.author.is_empty()).then(|| format!(" · by {}", header.author)));
    facts
}
