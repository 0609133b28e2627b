//! Which method answers a task. A theorem comes first, and then a search that is sure to end. Failing
//! those a solution is built, and a search tries to better it for as long as it has hope. No method
//! calls back into this file.

use super::construct::Constructor;
use super::rejoin::{rejoin, tidy};
use super::searches::Search;
use super::{Solution, Task, antwerpen, optima, short_pegs, three_pegs};
use crate::puzzle::KnownRules;
use crate::route::{Route, Script};
use crate::search::limits::Limits;
use crate::{Code, Error, Job, Result, Rules, State};

enum Answer {
    Shortest(Script),
    /// There is no solution or, where a limit was given, none of fewer moves than that.
    Impossible,
    /// The best solution found, if any, and why it is not proved.
    Open(Option<Script>, Error),
}

impl Answer {
    fn proved(script: Option<Script>) -> Self {
        script.map_or(Self::Impossible, Self::Shortest)
    }

    fn script(self) -> Option<Script> {
        match self {
            Self::Shortest(script) => Some(script),
            Self::Impossible => None,
            Self::Open(script, _) => script,
        }
    }
}

/// The best way to any of some goals.
pub(crate) fn solve(
    rules: &Rules,
    from: State,
    goals: &[State],
    job: &mut Job,
) -> Result<Option<Solution>> {
    let tasks = Task::to_each(rules, from, goals);
    let mut planner = Planner { constructor: Constructor::default() };
    let (mut best, mut length, mut doubt) = (None, u128::MAX, None);
    for task in &tasks {
        let answer = planner.answer(task, length, job)?;
        if let Answer::Open(_, error) = &answer {
            doubt = Some(error.clone());
        }
        match answer.script() {
            Some(script) if tasks.len() == 1 => best = Some(script),
            Some(script) if script.length() < length => {
                (length, best) = (script.length(), Some(script));
            }
            _ => {}
        }
    }
    match (best, doubt) {
        (Some(script), doubt) => {
            Ok(Some(Solution { start: from, script, proven: doubt.is_none() }))
        }
        (None, Some(error)) => Err(error),
        (None, None) => Ok(None),
    }
}

/// Whether a task that no theorem answers is too large for a search, unless its goal is near.
pub(crate) fn is_hopeless(task: &Task, job: &Job) -> bool {
    !Search::for_task(task, job).may_end(task, job)
}

struct Planner {
    constructor: Constructor,
}

impl Planner {
    fn answer(&mut self, task: &Task, fewer_than: u128, job: &mut Job) -> Result<Answer> {
        if task.fewest_conceivable() >= fewer_than {
            return Ok(Answer::Impossible);
        }
        let regular = task.rules.known().and_then(KnownRules::regular_part);
        let task = &match regular.as_ref().filter(|regular| regular.objection(&task.from).is_none())
        {
            Some(regular) if regular.objection(&task.to).is_some() => {
                return Ok(Answer::Impossible);
            }
            Some(regular) => Task { rules: regular, ..*task },
            None => *task,
        };
        if let Some(answer) = self.by_theorem(task, job)? {
            return Ok(answer);
        }
        let search = Search::for_task(task, job);
        let mut answer = if search.is_sure_to_end(task, job) {
            searched(search.run(task, Limits::below(fewer_than), job), None)?
        } else {
            self.beyond_sure_search(task, search, fewer_than, job)?
        };
        if let (Answer::Open(best, _), Some(rules)) = (&mut answer, task.rules.known()) {
            // Slack, lift and height only add moves, so a puzzle without them must not do better.
            let mut scripts: Vec<_> = best.take().into_iter().collect();
            for other in [
                rules.without_slack_and_lift(),
                rules.with_tall_pegs().filter(|tall| tall.plain().is_none()),
            ]
            .into_iter()
            .flatten()
            {
                if other.objection(&task.from).or(other.objection(&task.to)).is_none() {
                    let script =
                        self.answer(&Task { rules: &other, ..*task }, fewer_than, job)?.script();
                    scripts.extend(script.filter(|script| task.fits(script)));
                }
            }
            if search.is_sure_to_end(task, job) {
                scripts.extend(self.by_construction(rules, task, job)?);
            }
            *best = scripts.into_iter().min_by_key(Script::length);
        }
        Ok(answer)
    }

    fn by_theorem(&mut self, task: &Task, job: &mut Job) -> Result<Option<Answer>> {
        if task.from == task.to {
            return Ok(Some(Answer::Shortest(Script::default())));
        }
        if let Some(gasket) = task.rules.gasket() {
            return Ok(Some(Answer::proved(three_pegs::solve(gasket, task, job)?)));
        }
        if let Some(short) = task.rules.short_pegs() {
            return Ok(Some(Answer::proved(short_pegs::solve(short, task, job)?)));
        }
        let Some(rules) = task.rules.known() else { return Ok(None) };
        if let Some(tall) = rules.with_tall_pegs() {
            if optima::lacks_room(rules, task) {
                return Ok(Some(Answer::Impossible));
            }
            let answer = self.by_theorem(&Task { rules: &tall, ..*task }, job)?;
            return Ok(answer.and_then(|answer| if_it_stands(answer, task).ok()));
        }
        if let Some(script) = antwerpen::solve(rules, task) {
            return Ok(Some(Answer::Shortest(script)));
        }
        let Some(optimum) = optima::optimum(rules, task) else { return Ok(None) };
        let built = self.constructor.build(rules, task, job)?;
        Ok(built.filter(|script| script.length() == optimum).map(Answer::Shortest))
    }

    fn beyond_sure_search(
        &mut self,
        task: &Task,
        search: Search,
        fewer_than: u128,
        job: &mut Job,
    ) -> Result<Answer> {
        let mut scripts = Vec::new();
        if let Some(rules) = task.rules.known() {
            // Plain rules are searched far faster.
            if let Some(tall) = rules.with_tall_pegs().filter(|tall| tall.plain().is_some()) {
                match if_it_stands(
                    self.answer(&Task { rules: &tall, ..*task }, fewer_than, job)?,
                    task,
                ) {
                    Ok(answer) => return Ok(answer),
                    Err(fitting) => scripts.extend(fitting),
                }
            }
            scripts.extend(self.by_construction(rules, task, job)?);
        }
        let built = scripts.into_iter().min_by_key(Script::length);
        let length = built.as_ref().map_or(u128::MAX, Script::length);
        if length == task.fewest_conceivable() {
            return Ok(Answer::proved(built));
        }
        let limits = Limits {
            fewer_than: fewer_than.min(length),
            forecast: Some(search.forecast(task, job)),
        };
        searched(search.run(task, limits, job), built)
    }

    /// The best of what can be built afresh, and of the ways back to routes that lead to the goal.
    fn by_construction(
        &mut self,
        rules: KnownRules,
        task: &Task,
        job: &mut Job,
    ) -> Result<Option<Script>> {
        let mut scripts: Vec<_> = self.constructor.build(rules, task, job)?.into_iter().collect();
        if let Some((tidying, from)) = tidy(task, job)? {
            let rest = self.constructor.build(rules, &Task { from, ..*task }, job)?;
            scripts.extend(rest.map(|rest| tidying.followed_by(&rest)));
        }
        for from in usual_starts(rules, task) {
            let usual = Task { from, ..*task };
            let script = match antwerpen::solve(rules, &usual) {
                None => self.constructor.build(rules, &usual, job)?,
                script => script,
            };
            if let Some(script) = script {
                scripts.extend(rejoin(task, &Route::new(from, &script), job)?);
            }
        }
        Ok(scripts.into_iter().min_by_key(Script::length))
    }
}

/// The answer of a search that had to better what was `built`.
fn searched(found: Result<Option<Script>>, built: Option<Script>) -> Result<Answer> {
    match found {
        Ok(found) => Ok(Answer::proved(found.or(built))),
        Err(error) if error.code == Code::TooLarge => Ok(Answer::Open(built, error)),
        Err(error) => Err(error),
    }
}

/// The answer for tall pegs, if it is proved for short ones too, which can only make things worse.
/// Otherwise its solution, if that fits.
fn if_it_stands(answer: Answer, task: &Task) -> std::result::Result<Answer, Option<Script>> {
    match answer {
        Answer::Shortest(script) if task.fits(&script) => Ok(Answer::Shortest(script)),
        Answer::Impossible => Ok(Answer::Impossible),
        other => Err(other.script().filter(|script| task.fits(script))),
    }
}

/// Where a player who is on the way to this goal most likely began.
fn usual_starts(rules: KnownRules, task: &Task) -> Vec<State> {
    let mut starts = antwerpen::starts_for(rules, &task.to);
    starts.push(State::perfect(0, rules.discs(), rules.pegs()));
    starts.retain(|start| *start != task.to && rules.objection(start).is_none());
    if starts.contains(&task.from) { Vec::new() } else { starts }
}
