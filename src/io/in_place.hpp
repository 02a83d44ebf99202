#pragma once

#include <filesystem>
#include <span>

#include "io/pending_file.hpp"

namespace hedgerow {

/// Whether the mazes that were read from a file, once written in `format`, keep all that it holds.
/// `readings` has the options of each time that a maze was read from it.
[[nodiscard]] bool keeps_everything(const std::filesystem::path& file,
                                    std::span<const ReadOptions> readings, Format format,
                                    const WrittenMazes& written);

}  // namespace hedgerow
