//! Pictures, each drawn once however many ask for it, and one at a time.

use std::sync::Arc;

use moka::future::Cache;
use tokio::sync::Semaphore;

/// In bytes. A picture has about 50 kB.
const KEPT: u64 = 2 << 20;

pub struct Pictures {
    /// By the drawing that each was made from.
    drawn: Cache<Arc<str>, Arc<[u8]>>,
    easel: Semaphore,
}

impl Default for Pictures {
    fn default() -> Self {
        let weight = |svg: &Arc<str>, png: &Arc<[u8]>| (svg.len() + png.len()) as u32;
        Self {
            drawn: Cache::builder().weigher(weight).max_capacity(KEPT).build(),
            easel: Semaphore::new(1),
        }
    }
}

impl Pictures {
    pub async fn png(&self, svg: String, draw: fn(&str) -> Option<Vec<u8>>) -> Option<Arc<[u8]>> {
        let svg = Arc::<str>::from(svg);
        let source = Arc::clone(&svg);
        let work = async {
            let _turn = self.easel.acquire().await;
            tokio::task::spawn_blocking(move || draw(&source)).await.ok()?.map(Arc::from)
        };
        self.drawn.optionally_get_with(svg, work).await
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
        let pictures = Pictures::default();
        let asked = (0..300).map(|i| pictures.png((i % 10).to_string(), draw));
        let pngs = futures_util::future::join_all(asked).await;
        assert!((0..).zip(pngs).all(|(i, png)| *png.unwrap() == [b'0' + (i % 10) as u8]));
        assert_eq!(DRAWN.load(SeqCst), 10);
    }
}
