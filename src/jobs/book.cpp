#include "jobs/book.hpp"

#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "book/book.hpp"
#include "book/read_plan.hpp"
#include "io/pending_file.hpp"

namespace hedgerow {
namespace {

Plan plan_of(const BookRequest& request, JobListener& listener) {
  if (request.plan_file) return load_plan(*request.plan_file, request.options);
  if (request.options.has("seed") || request.options.has("recipe"))
    return plan_from_options(request.options, request.read_file);
  const std::string seed = concat(random_seed());
  Arguments seeded = request.options;
  seeded.add("seed", {seed});
  Plan plan = plan_from_options(seeded, request.read_file);
  listener.note(Message("seed ", seed));
  return plan;
}

/// Writes a book whose plan came from a file. Errors and warnings name that file and its keys.
Notes write_book_of_plan_file(Plan plan, const std::string& file, const BookStreams& streams,
                              unsigned threads) {
  try {
    Notes warnings = write_planned_book(std::move(plan), streams, threads);
    for (Message& warning : warnings)
      warning = Message(file, ": ", warning.words(PlanVocabulary()));
    return warnings;
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::output) throw;
    throw in_plan(error, 0).in_file(file);
  }
}

}  // namespace

Notes book_job(const BookRequest& request, JobListener& listener) {
  listener.begin_stage("reading the plan", 0);
  const unsigned threads = thread_count(request.options);
  FileGuard guard;
  Plan plan = plan_of(request, listener);
  std::uint64_t mazes = 0;
  for (const Chapter& chapter : plan.chapters) mazes += chapter.entries.size();
  listener.begin_stage("making the book", mazes);

  std::deque<PendingFile> pending;
  const auto open = [&](const std::filesystem::path& file) {
    return file.empty() ? nullptr : &pending.emplace_back(file, guard).stream();
  };
  const BookStreams streams{request.stream != nullptr ? request.stream : open(request.files.book),
                            open(request.files.cover),
                            open(request.files.recipes),
                            request.files.export_folder,
                            &guard,
                            [&] { listener.advance(1); }};
  if (streams.book == nullptr && request.has_pages)
    throw usage_error("the book needs a file; name one");

  Notes warnings =
      request.plan_file
          ? write_book_of_plan_file(std::move(plan), request.plan_file->string(), streams, threads)
          : write_planned_book(std::move(plan), streams, threads);
  for (PendingFile& file : pending) file.finish();
  return warnings;
}

std::vector<std::string> save_book(const std::filesystem::path& plan, const BookFiles& files) {
  BookRequest request{.plan_file = plan, .files = files};
  request.options.add("encoding", {files.encoding});
  JobListener silent;
  return sentences(book_job(request, silent));
}

}  // namespace hedgerow
