#pragma once

#include <utility>
#include <vector>

#include "hedgerow/generate.hpp"

namespace hedgerow {

/// An open-addressed set with nothing in it but the 16-byte hashes. All zeros marks a free slot.
class FingerprintSet {
 public:
  /// False if it was there already.
  bool insert(const Fingerprint& hash) {
    if (++count_ * 4 > slots_.size() * 3) {
      for (const Fingerprint& old :
           std::exchange(slots_, std::vector<Fingerprint>(2 * slots_.size())))
        slot_for(old) = old;
    }
    const bool is_new = std::exchange(slot_for(hash), hash) == Fingerprint{};
    count_ -= is_new ? 0 : 1;
    return is_new;
  }

 private:
  Fingerprint& slot_for(const Fingerprint& hash) {
    for (std::size_t at = hash[0];; ++at) {
      Fingerprint& slot = slots_[at % slots_.size()];
      if (slot == hash || slot == Fingerprint{}) return slot;
    }
  }

  std::vector<Fingerprint> slots_ = std::vector<Fingerprint>(64);
  std::size_t count_ = 0;
};

}  // namespace hedgerow
