// Tests where output is written, and which files remain when writing fails.

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "platform/files.hpp"
#include "platform/late_function.hpp"
#include "platform/streams.hpp"
#include "support/mazes.hpp"
#include "support/program.hpp"
#include "support/sanitizers.hpp"

namespace hedgerow::testing {
namespace {

using Output = Program;

const std::string small = "hedgerow generate --seed 1 --size 3 ";

TEST_F(Output, ALinkStaysALinkWhetherOrNotItsTargetExists) {
  ok("mkdir sub && ln -s sub/next first && ln -s maze.txt sub/next");
  for (const char* seed : {"1", "2"}) {
    const std::string command = concat("hedgerow generate --seed ", seed);
    ok(command + " -o first");
    EXPECT_EQ(ok("readlink first sub/next"), "sub/next\nmaze.txt\n");
    EXPECT_EQ(get("sub/maze.txt"), ok(command));
  }
}

TEST_F(Output, ANameForADescriptorSharesItsPosition) {
  ok("ln -s /dev/stdout link");
  for (const char* name : {"/dev/stdout", "/dev/fd/1", "/dev/fd/3 3>&1", "link"})
    EXPECT_EQ(ok(concat("(echo a; ", small, "-o ", name, "; echo b) >f; cat f")),
              "a\n" + ok(small) + "b\n")
        << name;
}

TEST_F(Output, ATilesetGoesOnlyBesideAFileInAFolder) {
  ok("ln -s /dev/stdout link");
  const Outcome outcome = sh(small + "--format tiled -o link >map");
  EXPECT_TRUE(contains(outcome.err, "needs hedgerow-tiles.png beside it"));
  EXPECT_EQ(ok("ls -A"), "link\nmap\n");
}

TEST_F(Output, KeepsTheOwnerAndTheMode) {
  put("old.txt", "old");
  // Only root can give a file to someone else.
  const std::string before =
      ok("chmod 640 old.txt; chown 12345:54321 old.txt; stat -c '%u %g %a' old.txt");
  ok(small + "-o old.txt");
  EXPECT_EQ(ok("stat -c '%u %g %a' old.txt"), before);
  EXPECT_EQ(get("old.txt"), ok(small));
}

TEST_F(Output, EachFailureHasItsOwnRemedy) {
  ok("touch file; ln -s loop loop");
  EXPECT_TRUE(refuses(small + "-o " + std::string(300, 'a'), {"shorter name"}));
  EXPECT_TRUE(refuses(small + "-o file/a.txt", {"part of the path is a file"}));
  EXPECT_TRUE(refuses(small + "-o missing/a.txt", {"make the folder"}));
  EXPECT_TRUE(refuses(small + "-o loop", {"form a loop"}));
  EXPECT_TRUE(refuses(small + "-o .", {"name a file"}));
  EXPECT_TRUE(refuses(small + ">&-", {"standard output", "closed"}));
  EXPECT_TRUE(refuses(small + "-o /dev/stdin", {"only for reading"}));
  EXPECT_TRUE(refuses(small + ">/dev/full", {"free some space"}));
}

TEST_F(Output, ANoteDoesNotLandInTheFileWhenStandardErrorIsClosed) {
  ok("hedgerow book --count 1 -o a.pdf 2>&-");
  EXPECT_TRUE(get("a.pdf").starts_with("%PDF"));
}

TEST_F(Output, NothingIsLeftByAKill) {
  ok("mkfifo in && mkdir to && echo precious >to/old.txt");
  // The program opens its output before its input, so the output is open when it is killed.
  EXPECT_EQ(sh("hedgerow convert in -o to/old.txt & exec 3>in; kill -KILL $!; wait $!").exit_code,
            137);
  EXPECT_EQ(ok("ls -A to; cat to/old.txt"), "old.txt\nprecious\n");
}

#ifndef HEDGEROW_SANITIZED  // A sanitizer cannot start under a limit on memory.

TEST_F(Output, WhatWouldBeRefusedIsRefusedBeforeCarving) {
  // None of these mazes could be generated within this memory limit.
  const std::string limited = "ulimit -v 150000; hedgerow ";
  const std::string generate = limited + "generate --seed 1 --shape hex ";
  EXPECT_TRUE(refuses(generate + "--size 7000 --format svg", {"too many to draw"}));
  EXPECT_TRUE(refuses(generate + "--size 7000 --mask-text A -o a.svg", {"too many to draw"}));
  EXPECT_TRUE(refuses(generate + "--size 2000 --dpi 300 -o a.png", {"past the limit"}));
  EXPECT_TRUE(refuses(generate + "--size 2000 -o a.pdf", {"200 inches"}));
  EXPECT_TRUE(refuses(generate + "--size 2000 --wall-width 9 -o a.svg", {"--wall-width"}));
  EXPECT_TRUE(refuses(generate + "--size 7000 -o missing/a.json", {"make the folder"}));
  EXPECT_TRUE(
      refuses(generate + "--size 7000 --count 2 -o 'missing/{}.json'", {"make the folder"}));
  EXPECT_TRUE(refuses(generate + "--size 7000 --format json >&-", {"closed"}));
  EXPECT_TRUE(refuses(limited + "book --size 3000 --count 1 -o a.pdf", {"too many to draw"}));
  EXPECT_EQ(ok("ls -A"), "");
}

TEST_F(Output, ABookShortOfMemoryIsMadeOrRefusedAndLeavesNoPart) {
  int refused = 0;
  for (int megabytes = 60; megabytes <= 160; megabytes += 10) {
    const Outcome outcome =
        sh(concat("ulimit -v ", megabytes, "000; hedgerow book --count 2 --seed 1 -o a.pdf"));
    if (outcome.exit_code == 127) continue;  // The libraries did not fit.
    refused += outcome.exit_code == 2 ? 1 : 0;
    EXPECT_TRUE(outcome.exit_code == 0 ||
                (outcome.exit_code == 2 && contains(outcome.err, "memory")))
        << megabytes << ": " << outcome.exit_code << outcome.err;
    EXPECT_EQ(ok("ls -A; rm -f a.pdf"), outcome.exit_code == 0 ? "a.pdf\n" : "");
  }
  EXPECT_GT(refused, 0);
}

#endif

TEST(LateFunction, NamesTheLibraryAndBothRemedies) {
  const std::string message =
      error_from([] { EXPECT_EQ(find_function("libhedgerow-absent.so", "absent"), nullptr); });
  for (const char* const part : {"libhedgerow-absent.so", "install", "memory"})
    EXPECT_TRUE(contains(message, part)) << message;
}

TEST(DescriptorThreads, WaitOnAPipeThatDoesNotBlock) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe2(ends.data(), O_NONBLOCK), 0);
  const std::string sent(1'000'000, 'x');
  int failure = 0;
  std::thread writer([&] {
    failure = platform::write_all(ends[1], sent);
    close(ends[1]);
  });
  // Wait until the pipe is full, so that the writer has to wait too.
  for (int held = 0; ioctl(ends[0], FIONREAD, &held) == 0 && held < fcntl(ends[0], F_GETPIPE_SZ);)
    std::this_thread::yield();
  DescriptorInput in(ends[0]);
  std::string received;
  std::getline(in, received);
  writer.join();
  close(ends[0]);
  EXPECT_EQ(failure, 0);
  EXPECT_EQ(received.size(), sent.size());
}

}  // namespace
}  // namespace hedgerow::testing
