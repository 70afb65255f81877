//! Draws the pictures of results, reviews and podiums. A picture that users can ask for is cached,
//! so that it is drawn once however many ask.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use moka::future::Cache;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serenity::builder::CreateAttachment;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::{
    discord::{directory::DiscordDirectory, rest::Priority},
    rules::{BySeat, Seat},
    view::picture::{Picture, png},
};

/// If this many results are waiting for their picture, further results get none.
const MAX_BACKLOG: usize = 64;
/// How long a picture waits for Discord to supply a player's name, before it is drawn without the
/// name.
const NAME_TIMEOUT: Duration = Duration::from_secs(5);
/// The size of the cache. One picture takes about 50 kB.
const CACHE_BYTES: u64 = 2 << 20;
/// A picture shows its players' names, which the privacy statement says are not kept for long.
const CACHED_FOR: Duration = Duration::from_secs(10 * 60);

/// Draws pictures with the players' current names.
pub struct Pictures {
    directory: Arc<DiscordDirectory>,
    rasterizer: Rasterizer,
    backlog: Arc<Semaphore>,
}

/// Turns SVG into PNG, one picture at a time.
struct Rasterizer {
    /// Maps an SVG to the PNG that was made from it.
    cache: Cache<Arc<str>, Arc<[u8]>>,
    /// The pool has a single thread, because each thread that has drawn keeps about 10 MB for its
    /// next picture.
    pool: LazyLock<ThreadPool>,
}

impl Default for Rasterizer {
    fn default() -> Self {
        let weight = |svg: &Arc<str>, png: &Arc<[u8]>| (svg.len() + png.len()) as u32;
        let cache = Cache::builder().weigher(weight).max_capacity(CACHE_BYTES);
        Self { cache: cache.time_to_live(CACHED_FOR).build(), pool: LazyLock::new(drawing_pool) }
    }
}

/// On Linux the drawing thread has a low priority, so that it does not delay moves. A panic there
/// loses only one picture.
fn drawing_pool() -> ThreadPool {
    let pool = ThreadPoolBuilder::new().num_threads(1).panic_handler(drop);
    #[cfg(target_os = "linux")]
    let pool = pool.start_handler(|_| _ = rustix::process::nice(10));
    pool.build().expect("a thread can be started")
}

impl Pictures {
    pub fn new(directory: Arc<DiscordDirectory>) -> Self {
        Self {
            directory,
            rasterizer: Rasterizer::default(),
            backlog: Arc::new(Semaphore::new(MAX_BACKLOG)),
        }
    }

    /// Reserves room for a picture that is drawn in the background. Returns `None` if too many are
    /// waiting already.
    pub fn admit_to_backlog(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.backlog).try_acquire_owned().ok()
    }

    /// Draws the picture as a PNG attachment with this file name.
    pub async fn draw(
        &self,
        picture: &Picture,
        file: &str,
        priority: Priority,
    ) -> Option<CreateAttachment> {
        let name = |seat| async move {
            let user = picture.players[seat].person()?.on_discord()?;
            let name = self.directory.name_of(user, picture.server, priority);
            tokio::time::timeout(NAME_TIMEOUT, name).await.ok()?
        };
        let (host, guest) = tokio::join!(name(Seat::Host), name(Seat::Guest));
        let svg = picture.svg(&BySeat { host, guest });
        let png = match picture.is_asked_for() {
            true => self.rasterizer.cached(svg, png).await?,
            false => self.rasterizer.rasterize(svg.into(), png).await?,
        };
        Some(CreateAttachment::bytes(&*png, file))
    }
}

impl Rasterizer {
    async fn cached(&self, svg: String, draw: fn(&str) -> Option<Vec<u8>>) -> Option<Arc<[u8]>> {
        let svg = Arc::<str>::from(svg);
        self.cache.optionally_get_with(Arc::clone(&svg), self.rasterize(svg, draw)).await
    }

    async fn rasterize(
        &self,
        svg: Arc<str>,
        draw: fn(&str) -> Option<Vec<u8>>,
    ) -> Option<Arc<[u8]>> {
        let (done, drawn) = oneshot::channel();
        self.pool.spawn(move || drop(done.send(draw(&svg))));
        drawn.await.ok()?.map(Arc::from)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[tokio::test]
    async fn a_crowd_shares_each_picture_and_one_thread() {
        static DRAWN: AtomicUsize = AtomicUsize::new(0);
        static DRAWING: AtomicUsize = AtomicUsize::new(0);
        fn draw(svg: &str) -> Option<Vec<u8>> {
            DRAWN.fetch_add(1, SeqCst);
            let alone = DRAWING.fetch_add(1, SeqCst) == 0;
            std::thread::yield_now();
            DRAWING.fetch_sub(1, SeqCst);
            alone.then(|| svg.into())
        }
        let rasterizer = Rasterizer::default();
        let asked = (0..300).map(|i| rasterizer.cached((i % 10).to_string(), draw));
        let pngs = futures_util::future::join_all(asked).await;
        assert!((0..).zip(pngs).all(|(i, png)| *png.unwrap() == [b'0' + (i % 10) as u8]));
        assert_eq!(DRAWN.load(SeqCst), 10);
    }
}
