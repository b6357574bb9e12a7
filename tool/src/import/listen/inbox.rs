//! Storing what the listener receives, a contest at a time.

use std::iter;
use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;

use super::{EXTENSION_PORTS, Listener, Refusal};
use crate::import::{Stored, companion, store};
use crate::workspace::Workspace;

/// How long to wait for a contest's next problem. The extension sends them without a pause.
const BATCH_PATIENCE: Duration = Duration::from_secs(3);

/// The problems of one click, which come as separate requests.
#[derive(Debug, Deserialize, PartialEq, Eq)]
struct Batch {
    id: String,
    size: usize,
}

impl Batch {
    /// The batch that a payload names, if it names one.
    fn of(payload: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Payload {
            batch: Batch,
        }
        Some(serde_json::from_slice::<Payload>(payload).ok()?.batch)
    }
}

/// A listener whose payloads go into a workspace.
pub struct Inbox {
    pub port: u16,
    workspace: Workspace,
    listener: Listener,
    waiting: Option<Vec<u8>>,
    on_refusal: fn(Refusal),
    /// A repeat is not reported, so that a page which keeps trying cannot fill the screen.
    last_refusal: Option<Refusal>,
}

impl Inbox {
    /// Listens on `port`, or else on the first of the extension's that is free.
    pub fn open(workspace: &Workspace, port: Option<u16>, on_refusal: fn(Refusal)) -> Result<Self> {
        let listener = Listener::start(&port.map_or(EXTENSION_PORTS.into(), |port| vec![port]))?;
        Ok(Self {
            port: listener.port(),
            workspace: workspace.clone(),
            listener,
            waiting: None,
            on_refusal,
            last_refusal: None,
        })
    }

    /// Whether a payload is waiting, or comes within `patience`.
    pub fn wait(&mut self, patience: Duration) -> bool {
        while self.waiting.is_none()
            && let Ok(delivery) = self.listener.deliveries.recv_timeout(patience)
        {
            let refusal = delivery.as_ref().err().copied();
            if let Some(why) = refusal.filter(|_| refusal != self.last_refusal) {
                (self.on_refusal)(why);
            }
            (self.last_refusal, self.waiting) = (refusal, delivery.ok());
        }
        self.waiting.is_some()
    }

    /// The size of the waiting problem's contest, and each of its problems, stored as it comes.
    pub fn import(&mut self) -> (usize, impl Iterator<Item = Result<Stored>>) {
        let batch = self.waiting.as_deref().and_then(Batch::of);
        let size = batch.as_ref().map_or(1, |batch| batch.size.max(1));
        let arrivals = iter::from_fn(move || {
            self.wait(BATCH_PATIENCE);
            let payload = self.waiting.take_if(|next| Batch::of(next) == batch)?;
            Some(companion::read(&payload).and_then(|it| store(&self.workspace, it, None)))
        });
        (size, arrivals.take(size))
    }
}
