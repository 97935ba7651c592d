//! The verdict, the findings and the route, beside the map or under it.

use ratatui::text::Span;

use super::Editor;
use crate::check::Finding;
use crate::level::{Goal, Level};
use crate::tui::command::{DesignCommand, Question};
use crate::tui::theme::{BAD, BOLD, DOUBTFUL, PLAIN};
use crate::tui::widgets::{Canvas, Layout, Panel, Panels, wrap};
use crate::words::{and_more, count};

impl Editor {
    pub(super) fn draw_side(&self, canvas: &mut Canvas, layout: Layout, level: &Level) {
        let mut panel = Panel::new(canvas, layout.side);
        if layout.panels == Panels::None {
            return self.draw_summary(&mut panel);
        }
        let look = panel.look();
        panel.heading("Verdict");
        let mut verdict = self.verdict();
        if self.analysis().is_some_and(|it| it.reach.is_some()) {
            verdict.detail = "shaded: the hero's reach".to_owned();
        }
        let rows = verdict.draw(&mut panel);
        panel.canvas.button(rows, Question::Limit);
        if level.header.goal == Goal::Keys {
            panel.button("goal: collect every key", Question::Goal);
        }
        self.draw_findings(&mut panel);
        let remarks = self
            .remarks
            .iter()
            .flat_map(|remark| wrap(remark, panel.rest.width));
        let remarks: Vec<_> = remarks.take(panel.rows_left() / 2).collect();
        if let Some(route) = self.route() {
            panel.section("Route");
            let kept = if remarks.is_empty() {
                0
            } else {
                remarks.len() + 2
            };
            panel.route(
                route,
                self.overlay.leg,
                panel.rows_left().saturating_sub(kept),
            );
        }
        if !remarks.is_empty() {
            panel.section("File");
            for line in remarks {
                panel.line(Span::styled(line, look.faint()));
            }
        }
    }

    fn draw_findings(&self, panel: &mut Panel) {
        let (look, findings) = (panel.look(), self.findings());
        match findings.len() {
            0 => panel.section("Findings"),
            number => {
                let key = panel.canvas.key(DesignCommand::Finding(1));
                panel.section(&format!("{}: {key} goes there", count(number, "finding")));
            }
        }
        // The route keeps a share of the rows however many findings there are.
        let kept = if self.route().is_some() {
            panel.rows_left() / 3
        } else {
            0
        };
        let first = self.finding.unwrap_or(0).saturating_sub(1);
        for (number, finding) in findings.iter().enumerate().skip(first) {
            let lines = wrap(&finding.message, panel.rest.width.saturating_sub(2));
            if number > first + 1 && panel.rows_left() < kept + lines.len() + 1 {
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
            panel.route_inline(route, self.overlay.leg);
        }
    }
}

fn bullet(panel: &Panel, finding: &Finding) -> Span<'static> {
    let hue = if finding.explains_loss() {
        BAD
    } else {
        DOUBTFUL
    };
    Span::styled("! ", panel.look().strong(hue))
}
