//! The verdict, the findings and the route, beside the map or under it.

use ratatui::text::Span;

use super::Editor;
use crate::check::Finding;
use crate::level::{Goal, Level};
use crate::theme::Hue;
use crate::tui::command::{DesignCommand, Question};
use crate::tui::look::{BOLD, PLAIN};
use crate::tui::widgets::{Canvas, Cards, Layout, Panel, Panels, wrap};
use crate::words::{and_more, count};

impl Editor {
    pub(super) fn draw_side(&self, canvas: &mut Canvas, layout: Layout, level: &Level) {
        if layout.panels == Panels::None {
            return self.draw_summary(&mut Panel::new(canvas, layout.side));
        }
        let (mut cards, mut verdict) = (Cards::default(), self.verdict());
        if self.analysis().is_some_and(|it| it.reach.is_some()) {
            verdict.detail = "shaded: the hero's reach".to_owned();
        }
        cards.add_in(verdict.hue.unwrap_or(Hue::Frame), "Verdict", move |panel| {
            let rows = verdict.draw(panel);
            panel.canvas.button(rows, Question::Limit);
            if level.header.goal == Goal::Keys {
                panel.button("goal: collect every key", Question::Goal);
            }
        });
        let title = match self.findings().len() {
            0 => "Findings".to_owned(),
            number => format!(
                "{}: {} goes there",
                count(number, "finding"),
                canvas.key(DesignCommand::Finding(1))
            ),
        };
        cards.add(title, |panel| self.draw_findings(panel));
        if !self.remarks.is_empty() {
            cards.add("File", |panel| {
                _ = panel.paragraph(&self.remarks.join("\n"), panel.look().faint())
            });
        }
        if let Some(route) = self.route() {
            cards.route(self.overlay.trace(route), self.overlay.title(route));
        }
        cards.draw(canvas, layout.side);
    }

    fn draw_findings(&self, panel: &mut Panel) {
        let (look, findings) = (panel.look(), self.findings());
        let first = self.finding.unwrap_or(0).saturating_sub(1);
        for (number, finding) in findings.iter().enumerate().skip(first) {
            let lines = wrap(&finding.message, panel.rest.width.saturating_sub(2));
            if number > first + 1
                && panel.rows_left() < lines.len() + usize::from(number + 1 < findings.len())
            {
                let more = and_more(findings.len() - number);
                return panel.button(Span::styled(more, look.faint()), DesignCommand::Finding(1));
            }
            let style = if self.finding == Some(number) {
                BOLD
            } else {
                PLAIN
            };
            let mut bullet = bullet(panel, finding);
            for line in lines {
                let spans = vec![
                    std::mem::replace(&mut bullet, "  ".into()),
                    Span::styled(line, style),
                ];
                panel.button(spans, DesignCommand::ShowFinding(number));
            }
        }
        let state = match self.analysis().and_then(|analysis| analysis.end) {
            Some(Ok(())) if findings.is_empty() => "none",
            Some(Ok(())) => return,
            Some(Err(_)) => "too hard to check in full",
            None => "checking…",
        };
        panel.line(Span::styled(state, look.faint()));
    }

    /// The verdict and one finding in a row, and the route in any rows that are left.
    fn draw_summary(&self, panel: &mut Panel) {
        let (mut row, verdict) = (panel.row(), self.verdict());
        let words = verdict.spans(panel.look());
        panel.canvas.add_button(&mut row, words, Question::Limit);
        panel.canvas.append(&mut row, "  ");
        if let Some(finding) = self.findings().get(self.finding.unwrap_or(0)) {
            let spans = vec![bullet(panel, finding), Span::raw(&finding.message)];
            panel
                .canvas
                .add_button(&mut row, spans, DesignCommand::Finding(1));
        } else if panel.rows_left() == 0 {
            panel.rest = row;
        }
        if let Some(route) = self.route().filter(|_| self.overlay.shown) {
            panel.route_inline(&self.overlay.trace(route));
        }
    }
}

fn bullet(panel: &Panel, finding: &Finding) -> Span<'static> {
    let hue = if finding.explains_loss() {
        Hue::Bad
    } else {
        Hue::Doubtful
    };
    Span::styled("! ", panel.look().strong(hue))
}
