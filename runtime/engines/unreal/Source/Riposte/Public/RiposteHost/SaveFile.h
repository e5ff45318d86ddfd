// The runtime's save of a world or agent, with what only a host knows: whose each fighter is, and how its body was
// moving.
#pragma once

#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "RiposteHost/Motion.h"

namespace RiposteHost
{

struct FSavedFighter
{
	std::string Name;
	uint32_t Id = RIPOSTE_NONE;
	FBodyMotion::FSaved Motion{};
};

/** Numbers are little-endian, as on every platform of the engine's. */
struct FSaveFile
{
	std::vector<FSavedFighter> Fighters;
	std::vector<std::byte> World;

	std::vector<std::byte> Write() const
	{
		std::vector<std::byte> Bytes;
		Put(Bytes, Magic);
		Put(Bytes, Version);
		Put(Bytes, static_cast<uint32_t>(Fighters.size()));
		for (const FSavedFighter& Each : Fighters)
		{
			Put(Bytes, Each.Id);
			Put(Bytes, Each.Motion);
			Put(Bytes, static_cast<uint32_t>(Each.Name.size()));
			for (const char Letter : Each.Name)
			{
				Put(Bytes, Letter);
			}
		}
		Put(Bytes, HashOf(Bytes));
		Bytes.insert(Bytes.end(), World.begin(), World.end());
		return Bytes;
	}

	/** It checks its own part. The runtime checks the world's, as it loads it. */
	riposte_status Read(std::span<const std::byte> Bytes)
	{
		std::span<const std::byte> Rest = Bytes;
		std::array<uint32_t, 3> Head{};
		if (!Take(Rest, Head) || Head[0] != Magic)
		{
			return RIPOSTE_BAD_SAVE;
		}
		if (Head[1] > Version)
		{
			return RIPOSTE_SAVE_TOO_NEW;
		}
		for (uint32_t Index = 0; Index < Head[2]; ++Index)
		{
			FSavedFighter Each;
			uint32_t Letters = 0;
			if (!Take(Rest, Each.Id) || !Take(Rest, Each.Motion) || !Take(Rest, Letters) || Letters > Rest.size())
			{
				return RIPOSTE_BAD_SAVE;
			}
			Each.Name.assign(reinterpret_cast<const char*>(Rest.data()), Letters);
			Rest = Rest.subspan(Letters);
			Fighters.push_back(Each);
		}
		const uint64_t Expected = HashOf(Bytes.first(Bytes.size() - Rest.size()));
		if (uint64_t Hash = 0; !Take(Rest, Hash) || Hash != Expected)
		{
			return RIPOSTE_BAD_SAVE;
		}
		World.assign(Rest.begin(), Rest.end());
		return RIPOSTE_OK;
	}

private:
	/** The letters RPUS. */
	static constexpr uint32_t Magic = 0x53555052;
	static constexpr uint32_t Version = 1;

	template <typename ValueType>
	static void Put(std::vector<std::byte>& Bytes, const ValueType& Value)
	{
		Bytes.resize(Bytes.size() + sizeof(Value));
		std::memcpy(Bytes.data() + Bytes.size() - sizeof(Value), &Value, sizeof(Value));
	}

	template <typename ValueType>
	static bool Take(std::span<const std::byte>& Rest, ValueType& Value)
	{
		if (Rest.size() < sizeof(Value))
		{
			return false;
		}
		std::memcpy(&Value, Rest.data(), sizeof(Value));
		Rest = Rest.subspan(sizeof(Value));
		return true;
	}

	/** 64-bit FNV-1a. */
	static uint64_t HashOf(std::span<const std::byte> Bytes)
	{
		uint64_t Hash = 0xCBF29CE484222325U;
		for (const std::byte Byte : Bytes)
		{
			Hash = (Hash ^ static_cast<uint64_t>(Byte)) * 0x100000001B3U;
		}
		return Hash;
	}
};

}
