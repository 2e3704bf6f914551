//! The solution caches, which persist from one call to the next.
//!
//! No thread waits for a cache: one that finds it locked uses a temporary cache instead.

use eight_tablebase::{Board, Cache, Order, PairCache, Solver, multi};
use std::sync::{LazyLock, Mutex};

/// The cache for the goal and order that were used last.
struct KeyedCache {
    goal: Board,
    order: Order,
    cache: Cache,
}

static CACHE: Mutex<KeyedCache> = Mutex::new(KeyedCache {
    goal: Board::STANDARD,
    order: Order::UDLR,
    cache: Cache::new(Solver::STANDARD),
});

static PAIR_CACHE: LazyLock<Mutex<PairCache>> =
    LazyLock::new(|| Mutex::new(PairCache::new(Order::UDLR)));

static MULTI_CACHE: LazyLock<Mutex<multi::Cache>> = LazyLock::new(Mutex::default);

#[inline(always)]
pub fn with_cache<T>(goal: Board, order: Order, query: impl FnOnce(&mut Cache) -> T) -> T {
    let Ok(mut shared) = CACHE.try_lock() else { return query(&mut create_cache(goal, order)) };
    if shared.goal != goal || shared.order != order {
        *shared = KeyedCache { goal, order, cache: create_cache(goal, order) };
    }
    query(&mut shared.cache)
}

pub fn with_pair_cache<T>(query: impl FnOnce(&mut PairCache) -> T) -> T {
    match PAIR_CACHE.try_lock() {
        Ok(mut shared) => query(&mut shared),
        Err(_) => query(&mut PairCache::new(Order::UDLR)),
    }
}

pub fn with_multi_cache<T>(query: impl FnOnce(&mut multi::Cache) -> T) -> T {
    match MULTI_CACHE.try_lock() {
        Ok(mut shared) => query(&mut shared),
        Err(_) => query(&mut multi::Cache::new()),
    }
}

#[cold]
fn create_cache(goal: Board, order: Order) -> Cache {
    Cache::new(Solver::new(goal).with_order(order))
}
