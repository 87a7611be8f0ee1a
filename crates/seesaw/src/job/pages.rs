//! Memory for large tables.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

use crate::{Error, Result};

/// A slice of zeros that takes no memory until it is written, on huge pages where the system has them.
pub(crate) struct Pages<T> {
    #[cfg(not(target_family = "wasm"))]
    store: memmap2::MmapMut,
    #[cfg(target_family = "wasm")]
    store: Vec<T>,
    items: PhantomData<T>,
}

impl<T: Pod> Pages<T> {
    /// Room for `count` items, or an error where the system refuses it.
    pub(crate) fn zeroed(count: usize) -> Result<Self> {
        let bytes = count.saturating_mul(size_of::<T>());
        #[cfg(not(target_family = "wasm"))]
        let store =
            memmap2::MmapMut::map_anon(bytes).map_err(|_| Error::allocation(bytes as u64))?;
        #[cfg(target_family = "wasm")]
        let store = {
            let mut store = Vec::new();
            store
                .try_reserve_exact(count)
                .map_err(|_| Error::allocation(bytes as u64))?;
            store.resize(count, T::zeroed());
            store
        };
        // The system may ignore this advice, since ordinary pages are only slower.
        #[cfg(target_os = "linux")]
        store.advise(memmap2::Advice::HugePage).ok();
        Ok(Self {
            store,
            items: PhantomData,
        })
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.store)
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.store)
    }
}
