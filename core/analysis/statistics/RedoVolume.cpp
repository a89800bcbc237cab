#include "core/analysis/statistics/RedoVolume.h"

#include "core/analysis/filter/FilterText.h"
#include "core/analysis/statistics/VolumeTally.h"
#include "core/redo/vectors/Opcodes.h"

#include <algorithm>

namespace redoscope {
namespace {

const NamedObject* findIndex(const Dictionary& dictionary, ObjectKey key) {
    for (const auto& source : dictionary.sources()) {
        const auto found = source->objects.find(key.object);
        if (source->origin.container.value_or(key.container) == key.container && found != source->objects.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

/// Gives names to the sums, and joins those of the same name.
class Namer {
public:
    Namer(const Inquiry& inquiry, const Shapes& shapes) : m_inquiry(inquiry), m_shapes(shapes) {}

    void take(const VolumeTally& tally) {
        m_result.logBytes += tally.logBytes;
        for (const auto& [shape, volume] : tally.byShape) {
            addShape(shape, volume);
            addTable(shapeAt(shape), volume);
        }
        for (const auto& [key, volume] : tally.byIndexAndShape) {
            addShape(key.second, volume);
            addIndex(key.first, shapeAt(key.second), volume);
        }
        for (const auto& [actor, volume] : tally.byActor) {
            const OracleSession session =
                sessionOf(m_inquiry.index.transactions()[actor], m_inquiry.index, m_inquiry.dictionary);
            addNamed(Breakdown::User, "user", session.user, volume);
            addNamed(Breakdown::Program, "program", session.program, volume);
        }
        for (const auto& [opcode, sum] : tally.byOpcode) {
            const std::string name = opcode == Opcode{} ? "" : toString(opcode);
            add(Breakdown::Opcode, {name, name.empty() ? Message() : opcodeName(opcode),
                                    sum.inChanges ? equalsCondition("opcode", name) : "", sum.volume});
        }
        for (const auto& [minute, volume] : tally.byMinute) {
            const std::string name = toString(minute, ' ').substr(0, std::string_view("2026-03-07 01:44").size());
            add(Breakdown::Minute, {name, "", equalsCondition("time", name), volume, minute});
            m_result.total += volume;
        }
    }

    RedoVolume finish() {
        for (auto& [key, share] : m_shares) {
            m_result.shares[key.first].push_back(std::move(share));
        }
        for (std::uint8_t number = 0; number < toNumber(Breakdown::Minute); ++number) {
            std::ranges::stable_sort(m_result.shares[Breakdown{number}], std::greater(), [](const VolumeShare& share) {
                return std::pair(share.volume.bytes, share.volume.changes);
            });
        }
        m_result.shares.try_emplace(Breakdown::Minute);
        return std::move(m_result);
    }

private:
    const Shape& shapeAt(std::uint32_t place) const {
        static const Shape none;
        return place == Shapes::notSelected ? none : m_shapes.all()[place];
    }

    void addShape(std::uint32_t place, const Volume& volume) {
        const Shape& shape = shapeAt(place);
        add(Breakdown::Shape, place == Shapes::notSelected ? VolumeShare{.volume = volume}
                                                           : VolumeShare{shape.text(), "", shape.condition(), volume});
    }

    void addTable(const Shape& shape, const Volume& volume) {
        add(Breakdown::Table, {shape.table.display(), "", shape.conditionOnTable(), volume});
    }

    /// The dictionary knows best whose index it is. Otherwise the change before its maintenance has to tell.
    void addIndex(ObjectKey key, Shape cause, const Volume& volume) {
        const NamedObject* named = findIndex(m_inquiry.dictionary, key);
        if (named != nullptr && named->table) {
            if (const auto* table = m_inquiry.dictionary.table(key.container, *named->table, infiniteScn)) {
                cause.table = {table->owner, table->name};
            }
        }
        const TableName name = named != nullptr ? TableName{named->owner, named->name}
                                                : TableName{"", tableName({.object = key.object}, nullptr).name};
        addTable(cause, volume);
        add(Breakdown::Index, {name.display(), cause.table.display(), cause.conditionOnTable(), volume});
    }

    void addNamed(Breakdown breakdown, std::string_view field, const std::string& name, const Volume& volume) {
        add(breakdown,
            {name, "", name.empty() ? std::string(field) + " is null" : equalsCondition(field, name), volume});
    }

    void add(Breakdown breakdown, const VolumeShare& share) {
        const auto [place, isNew] = m_shares.try_emplace({breakdown, share.name}, share);
        VolumeShare& sum = place->second;
        if (isNew) {
            return;
        }
        if (!share.condition.empty() && (sum.condition.empty() || share.volume.bytes > sum.volume.bytes)) {
            sum.detail = share.detail;
            sum.condition = share.condition;
        }
        sum.volume += share.volume;
    }

    const Inquiry& m_inquiry;
    const Shapes& m_shapes;
    std::map<std::pair<Breakdown, std::string>, VolumeShare> m_shares;
    RedoVolume m_result;
};

} // namespace

Volume& Volume::operator+=(const Volume& other) {
    bytes += other.bytes;
    indexBytes += other.indexBytes;
    vectors += other.vectors;
    changes += other.changes;
    return *this;
}

RedoVolume measureRedo(const Inquiry& inquiry, ShapeDetail detail) {
    const Shapes shapes(inquiry, detail);
    Namer namer(inquiry, shapes);
    for (const VolumeTally& tally : tallyRedo(inquiry, shapes)) {
        namer.take(tally);
    }
    return namer.finish();
}

} // namespace redoscope
