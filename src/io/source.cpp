#include "io/source.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include "base/errors.hpp"
#include "io/file_guard.hpp"
#include "platform/files.hpp"
#include "platform/streams.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_kept_in_memory = std::size_t{64} << 20;
constexpr std::uint64_t max_held_whole = std::uint64_t{8} << 30;

void check_length(std::uint64_t bytes) {
  if (bytes <= max_held_whole) return;
  throw limit_error(
      "the file is over 8 GiB, the limit for all but plain rows of tiles; use a smaller maze");
}

std::ifstream open_as_input(const std::string& name) {
  const std::filesystem::path file = platform::path_named(name);
  FileGuard::record({file});
  return open_for_reading(file);
}

}  // namespace

Source::Source(std::istream& in) : in_(&in), throws_on_(in.exceptions()) {
  if (in.fail())
    throw input_error({}, Code::cannot_read,
                      "the stream has already failed; check that its file is open");
  // Reading to the end sets failbit, which is no error here.
  in.exceptions(std::ios::goodbit);
  start_ = in.tellg();
  if (start_ != std::streampos(-1) && in.seekg(0, std::ios::end) && in.tellg() > start_) {
    size_ = static_cast<std::uint64_t>(in.tellg() - start_);
  }
  in.clear();
  if (start_ != std::streampos(-1)) in.seekg(start_);
  in.clear();
}

Source::~Source() {
  in_->clear(in_->rdstate() & ~throws_on_);
  in_->exceptions(throws_on_);
}

std::size_t Source::read_from_stream(char* buffer, std::size_t size) {
  in_->read(buffer, static_cast<std::streamsize>(size));
  if (in_->bad())
    throw input_error({}, Code::cannot_read, "reading failed; check the file and its disk");
  return static_cast<std::size_t>(in_->gcount());
}

std::size_t Source::read(char* buffer, std::size_t size) {
  const std::size_t got = read_from_stream(buffer, size);
  if (size_ != 0) return got;
  if (kept_.size() < max_kept_in_memory) {
    kept_.append(buffer, got);
    return got;
  }
  if (!overflow_) overflow_.reset(platform::temporary_file());
  if (!overflow_ || std::fwrite(buffer, 1, got, overflow_.get()) != got) {
    throw input_error(
        {}, Code::cannot_read,
        "there is no room to keep this pipe in a temporary file; save it and name the file");
  }
  return got;
}

std::string Source::whole() {
  std::string bytes = std::move(kept_);
  if (size_ != 0) {
    check_length(size_);
    in_->clear();
    in_->seekg(start_);
    bytes.reserve(size_);
  }
  std::array<char, 1 << 16> block{};
  const auto append_all = [&](auto read_block) {
    while (const std::size_t got = read_block()) {
      check_length(bytes.size() + got);
      bytes.append(block.data(), got);
    }
  };
  if (overflow_ && std::fseek(overflow_.get(), 0, SEEK_SET) == 0) {
    append_all([&] { return std::fread(block.data(), 1, block.size(), overflow_.get()); });
  }
  append_all([&] { return read_from_stream(block.data(), block.size()); });
  return bytes;
}

std::ifstream open_for_reading(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) {
    throw input_error({}, Code::cannot_read, "this is a folder; name a file in it")
        .in_file(file.string());
  }
  std::ifstream in(file, std::ios::binary);
  if (!in) {
    throw input_error({}, Code::cannot_read,
                      "cannot open it: ", std::generic_category().message(errno),
                      "; check the name and the permissions")
        .in_file(file.string());
  }
  return in;
}

std::string file_bytes(const std::string& file) {
  std::ifstream in = open_as_input(file);
  return Source(in).whole();
}

std::string file_bytes_up_to(const std::string& file, std::uint64_t max_bytes) {
  std::ifstream in = open_as_input(file);
  std::string bytes(max_bytes + 1, '\0');
  bytes.resize(in.read(bytes.data(), std::ssize(bytes)).gcount());
  if (bytes.size() > max_bytes) throw file_too_large(file, max_bytes);
  return bytes;
}

std::string file_or_input_bytes(const std::string& file) {
  if (file != "-") return file_bytes(file);
  FileGuard::record({});
  return Source(standard_input()).whole();
}

Error file_too_large(const std::string& file, std::uint64_t max_bytes) {
  return limit_error("this file is over the limit of ", max_bytes >> 20, " MiB; use a smaller one")
      .in_file(file);
}

}  // namespace hedgerow
