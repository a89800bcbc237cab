#pragma once

#include "core/output/plan/Constraints.h"

namespace redoscope {

/// What a change does to one subject: a row, a column of a row, or one value of a key. As with locks, two changes
/// depend on each other if they share a subject and at least one of them alters it.
struct Access {
    enum class Role : std::uint8_t {
        /// An INSERT or DELETE of the row, or an UPDATE of the column.
        Sets,
        /// An UPDATE of a column whose value no statement tests, such as a LOB.
        SetsUntested,
        /// Its row gets that value of a key, or gives it up.
        Takes,
        Releases,

        // The rest leave their subject as it is.
        /// An UPDATE needs its row to exist.
        Needs,
        /// Its row begins to refer to that value of a parent's key, or stops referring to it.
        Refers,
        StopsReferring,
    };

    /// A hash that stands for the row, the column or the key value.
    std::uint64_t subject = 0;
    ChangeId change = ChangeId::None;
    /// Tells apart the rows of one table.
    std::uint32_t row = 0;
    Role role = Role::Sets;
    /// With Refers, a DELETE of the parent would pass on to the row. With StopsReferring, this change is what such a
    /// DELETE would do.
    bool cascades = false;
    /// The subject stands for a key of which some change logs only a part, so a clash on it need not be real.
    bool isPartial = false;
    /// It comes from the columns of an update that the script leaves as they are, while it sets others.
    bool isOfRest = false;

    bool alters() const { return role < Role::Needs; }
    bool isReference() const { return role == Role::Refers || role == Role::StopsReferring; }
};

/// Appends the accesses of a change from TableLineage::readModern(), that of the row itself first. An UPDATE that
/// changes nothing has none. `row` is any number that the changes of its row share.
void addFootprint(const NamedChange& change, const TableKey& table, const TableConstraints& constraints,
                  std::uint64_t row, std::vector<Access>& accesses);

/// Whether it is an UPDATE that changes a key or foreign key of several columns without logging them all. Its footprint
/// then goes by the single columns, and so clashes with more than it has to.
bool logsPartOfKey(const NamedChange& change, const TableConstraints& constraints);

} // namespace redoscope
