//! A job's budget, and its reports to JavaScript.

use hanoi_core::{DEFAULT_MEMORY, Job, Result, Watcher};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::failure::Fallible;
use crate::read::{Argument, Input};

/// Milliseconds between two reports of progress.
const REPORT_INTERVAL: f64 = 50.0;
/// The most that 32-bit wasm can address, less room for everything else.
const MAX_MEMORY: u64 = 3_500_000_000;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "export interface Host {
    patience?: number;
    progress(fraction: number): void;
    layer(states: number): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The thread that a job runs on.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    /// The effort after which the job should give up, if any.
    #[wasm_bindgen(method, getter)]
    fn patience(this: &Host) -> Option<f64>;

    #[wasm_bindgen(method, js_name = progress)]
    fn hear_progress(this: &Host, fraction: f64);

    #[wasm_bindgen(method, js_name = layer)]
    fn hear_layer(this: &Host, states: f64);

    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

struct Reporter<'a> {
    host: &'a Host,
    last_report: f64,
}

impl Watcher for Reporter<'_> {
    fn progress(&mut self, fraction: f64) {
        let now = PERFORMANCE.with(Performance::now);
        if now - self.last_report >= REPORT_INTERVAL {
            self.last_report = now;
            self.host.hear_progress(fraction);
        }
    }

    fn layer(&mut self, states: u64) {
        self.host.hear_layer(states as f64);
    }
}

impl Host {
    /// Runs `work` under the budget in `options`, which may have the keys `own` besides a job's.
    pub(crate) fn run<T>(
        &self,
        options: &Input,
        own: &[&str],
        work: impl FnOnce(&Argument, &mut Job) -> Result<T>,
    ) -> Fallible<T> {
        let options = Argument::new(options, "the options");
        options.check_keys(&[own, &["signal", "onProgress", "memory"]].concat())?;
        let memory = options.get("memory").optional(Argument::count)?.unwrap_or(DEFAULT_MEMORY);
        let mut reporter = Reporter { host: self, last_report: f64::NEG_INFINITY };
        let mut job = Job::default()
            .with_memory(memory.min(MAX_MEMORY))
            .with_patience(self.patience().map_or(u64::MAX, |effort| effort as u64))
            .with_watcher(&mut reporter);
        Ok(work(&options, &mut job)?)
    }
}
