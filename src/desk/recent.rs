//! A memory of the latest so many things, which does not grow.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Values by key. The oldest go once all together weigh more than the limit.
pub struct Recent<V> {
    limit: usize,
    items: Mutex<VecDeque<(String, V, usize)>>,
}

impl<V: Clone> Recent<V> {
    pub fn new(limit: usize) -> Self {
        Self { limit, items: Mutex::default() }
    }

    pub fn keep(&self, key: String, value: V, weight: usize) {
        let mut items = locked(&self.items);
        items.push_front((key, value, weight));
        let mut total = 0;
        let fitting = items.iter().skip(1).take_while(|(.., weight)| {
            total += weight;
            total <= self.limit
        });
        let count = 1 + fitting.count();
        items.truncate(count);
    }

    pub fn get(&self, key: &str) -> Option<V> {
        locked(&self.items)
            .iter()
            .find(|(known, ..)| known == key)
            .map(|(_, value, _)| value.clone())
    }
}

/// A handler that panicked leaves nothing half done behind these locks.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_go_first() {
        let recent = Recent::new(2);
        (0..5).for_each(|number| recent.keep(number.to_string(), number, 1));
        assert_eq!(["1", "2", "4"].map(|key| recent.get(key)), [None, Some(2), Some(4)]);
    }
}
