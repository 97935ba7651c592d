//! Looking into what the editor knows about the level.

use super::Editor;
use crate::edit::Draft;
use crate::tui::command::DesignCommand;
use crate::tui::context::Context;
use crate::tui::overlay::cycle;

impl Editor {
    pub fn inspect(&mut self, command: DesignCommand, draft: &mut Draft, cx: &mut Context) {
        match command {
            DesignCommand::Finding(by) => {
                let next = |at| cycle(at, self.findings().len(), by);
                self.show_finding(next(self.finding).or(next(None)), draft, cx);
            }
            DesignCommand::ShowFinding(number) => self.show_finding(Some(number), draft, cx),
        }
    }

    fn show_finding(&mut self, number: Option<usize>, draft: &mut Draft, cx: &mut Context) {
        self.finding = number;
        let Some((number, finding)) = number.and_then(|n| Some((n, self.findings().get(n)?)))
        else {
            let finished = self.analysis().is_some_and(|it| it.end.is_some());
            return cx.say(if finished {
                "No findings"
            } else {
                "No findings so far"
            });
        };
        let total = self.findings().len();
        cx.say(format!("{}/{total} {}", number + 1, finding.message));
        if let Some(&pos) = finding.cells.first() {
            self.jump_to(pos, draft);
        }
    }
}
