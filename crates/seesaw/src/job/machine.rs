//! What this machine offers to a job.

pub(super) use platform::{available_memory, clock, free_space};

/// Gives the time since some fixed moment.
pub(super) type Clock = dyn Fn() -> std::time::Duration + Send + Sync;

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[cfg(target_family = "wasm")]
mod platform {
    use std::sync::Arc;

    pub fn available_memory() -> u64 {
        256 << 20
    }

    pub fn free_space(_: &std::path::Path) -> u64 {
        0
    }

    pub fn clock() -> Arc<super::Clock> {
        Arc::new(|| std::time::Duration::ZERO)
    }
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use std::path::Path;
    use std::sync::Arc;
    use std::time::Instant;

    /// The bytes that can be used without swapping, and within the limits of the process and its groups.
    pub fn available_memory() -> u64 {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        let free = match system.available_memory() {
            // The system would not say.
            0 => u64::MAX,
            bytes => bytes,
        };
        let groups = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        let limits = [
            group_room(Path::new("/sys/fs/cgroup"), &groups),
            address_space(),
        ];
        limits.into_iter().flatten().fold(free, u64::min)
    }

    /// What `ulimit -v` allows, which is how some schedulers hold a job to its memory.
    fn address_space() -> Option<u64> {
        let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
        let (_, values) = limits.split_once("Max address space")?;
        let soft_limit = values.split_whitespace().next()?;
        soft_limit.parse().ok()
    }

    /// The least room under the limits of this process's control groups and of their ancestors.
    ///
    /// `sysinfo` reads the root group alone, which is a container's but not a Slurm job's, and it counts
    /// the page cache as used.
    fn group_room(root: &Path, groups: &str) -> Option<u64> {
        groups
            .lines()
            .filter_map(|line| room_in_line(root, line))
            .min()
    }

    /// Where one version of control groups keeps its figures for memory.
    struct Layout {
        /// The folder of the hierarchy, under the root.
        mount: &'static str,
        /// The file that holds a group's limit.
        limit: &'static str,
        /// The start of the line of `memory.stat` that gives the memory in use, without the page cache.
        used: &'static str,
    }

    const VERSION_1: Layout = Layout {
        mount: "memory",
        limit: "memory.limit_in_bytes",
        used: "total_rss ",
    };

    const VERSION_2: Layout = Layout {
        mount: "",
        limit: "memory.max",
        used: "anon ",
    };

    /// The least room in the group that a line such as `0::/slurm/step` names, and in its ancestors.
    fn room_in_line(root: &Path, line: &str) -> Option<u64> {
        let (_number, rest) = line.split_once(':')?;
        let (controllers, group) = rest.split_once(":/")?;
        let layout = match controllers {
            "" => VERSION_2,
            "memory" => VERSION_1,
            _ => return None,
        };
        let mount = root.join(layout.mount);
        Path::new(group)
            .ancestors()
            .filter_map(|group| room_in_group(&mount.join(group), &layout))
            .min()
    }

    /// The room under the limit of one group, if it has a limit.
    fn room_in_group(folder: &Path, layout: &Layout) -> Option<u64> {
        let read = |name| std::fs::read_to_string(folder.join(name)).ok();
        let limit: u64 = read(layout.limit)?.trim().parse().ok()?;
        let statistics = read("memory.stat").unwrap_or_default();
        let used = statistics
            .lines()
            .find_map(|line| line.strip_prefix(layout.used)?.parse().ok());
        Some(limit.saturating_sub(used.unwrap_or(0)))
    }

    /// The bytes that can still be written under `folder`, or no limit where the system will not say.
    pub fn free_space(folder: &Path) -> u64 {
        fs4::available_space(folder).unwrap_or(u64::MAX)
    }

    pub fn clock() -> Arc<super::Clock> {
        let start = Instant::now();
        Arc::new(move || start.elapsed())
    }

    #[test]
    fn the_tightest_control_group_sets_the_limit() {
        let root = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| std::fs::write(root.path().join(name), text).unwrap();
        std::fs::create_dir_all(root.path().join("slurm/step")).unwrap();
        write("slurm/step/memory.max", "max\n");
        assert_eq!(group_room(root.path(), "0::/slurm/step\n"), None);
        write("memory.max", "9000\n");
        write("slurm/memory.max", "5000\n");
        write("slurm/memory.stat", "anon 1000\nfile 3000\n");
        assert_eq!(group_room(root.path(), "0::/slurm/step\n"), Some(4000));
        assert_eq!(group_room(root.path(), "0::/\n"), Some(9000));
    }
}
