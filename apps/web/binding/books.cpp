#include "books.hpp"

#include <sstream>

#include "book/class_list.hpp"
#include "host.hpp"
#include "jobs/book.hpp"

namespace hedgerow::web {
namespace {

class ProgressListener final : public JobListener {
 public:
  void begin_stage(const std::string& /*name*/, std::uint64_t total) override {
    total_ = total;
    if (total > 0) report_progress(done_, total_);
  }
  void advance(std::uint64_t items) override { report_progress(done_ += items, total_); }

 private:
  std::uint64_t done_ = 0;
  std::uint64_t total_ = 0;
};

}  // namespace

Json book(const Json& request, const Vocabulary& vocabulary) {
  std::ostringstream unused;
  BookRequest job{.plan_file = request.at("plan").get<std::string>(),
                  .files = {.book = {}, .cover = request.value("cover", false) ? "cover.pdf" : ""},
                  .stream = &unused};
  job.options.add("threads", {"1"});
  ProgressListener listener;
  return sentences(book_job(job, listener), vocabulary);
}

Json check_class_list(const Json& request) {
  std::ignore = read_class_list(request.at("text").get<std::string>(), "");
  return {};
}

}  // namespace hedgerow::web
