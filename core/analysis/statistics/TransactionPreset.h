#pragma once

#include "core/model/index/TransactionTable.h"

#include <array>

namespace redoscope {

/// The kinds of transaction that a DBA most often looks for.
enum class TransactionPreset : std::uint8_t { All, Open, Long, Large, RolledBack, PartlyRolledBack };

inline constexpr std::array transactionPresets{TransactionPreset::All,        TransactionPreset::Open,
                                               TransactionPreset::Long,       TransactionPreset::Large,
                                               TransactionPreset::RolledBack, TransactionPreset::PartlyRolledBack};

constexpr std::uint64_t longTransactionSeconds = 60;
/// A transaction is large if it reaches either limit.
constexpr std::uint32_t largeTransactionChanges = 100;
constexpr std::uint64_t largeTransactionBytes = std::uint64_t{1} << 20;

bool matches(TransactionPreset preset, const TransactionEntry& transaction, const TransactionTable& table);

/// From its first record in the logs to its last; 0 if the wall clock stepped back further than that.
std::uint64_t secondsTaken(const TransactionEntry& transaction);

} // namespace redoscope
