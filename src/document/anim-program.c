#include "document/anim-program.h"

#include "document/game/anim-game.h"

struct AnimProgram
{
  AnimSnapshot *snapshot;
  AnimPart *parts;
  GPtrArray *storage; /* the offsets, scores and links that the parts and chains borrow */
  GArray *chains;     /* the first, then one for each release */
};

static gpointer
keep (AnimProgram *program, gpointer memory)
{
  g_ptr_array_add (program->storage, memory);
  return memory;
}

static AnimPart
make_part (AnimProgram *program, const AnimAnimation *animation)
{
  AnimRate tick_rate = anim_snapshot_get_tick_rate (program->snapshot);
  AnimPart part = { anim_animation_define (animation, program->snapshot), animation };
  AnimTime *offsets;

  part.original = anim_animation_get_original (animation, program->snapshot, &part.flip);
  part.sprite = anim_animation_get_sprite (animation, program->snapshot);
  part.art = part.sprite != NULL ? part.sprite->art : NULL;
  if (part.original->durations == NULL || anim_snapshot_is_game (program->snapshot))
    return part;

  offsets = keep (program, g_new0 (AnimTime, part.definition.n_cels + 1));
  for (int entry = 0; entry < part.definition.n_cels; entry++)
    {
      AnimTime time = anim_duration_to_time (anim_animation_get_duration (part.original, entry),
                                             tick_rate, part.definition.cel_duration);

      offsets[entry + 1] = MIN (offsets[entry] + time, ANIM_OFFSET_MAX);
    }
  part.definition.offsets = offsets;
  return part;
}

static AnimLink *
new_links (AnimProgram *program)
{
  return keep (program, g_new (AnimLink, anim_chain_capacity (&program->parts[0].definition)));
}

/* Gives a game's animation its score. Returns how its Next is entered. */
static AnimEntrance
enter_part (AnimProgram *program, AnimPart *part, AnimEntrance entrance)
{
  AnimTime tick = anim_rate_to_time (anim_snapshot_get_tick_rate (program->snapshot), 1);
  AnimGameType type;

  if (!anim_snapshot_is_game (program->snapshot))
    return ANIM_ENTRANCE_CREATED;

  type = anim_game_resolve (part->animation, program->snapshot);
  part->entrance = entrance;
  part->definition.score = keep (program, anim_game_compile (&type, entrance, tick, &entrance));
  return entrance;
}

/* Makes a part of each animation from @animation on, until one is entered in a way that it was
 * before. Returns that part's index, or -1. */
static int
gather_parts (AnimProgram *program,
              GArray *parts,
              const AnimAnimation *animation,
              AnimEntrance entrance,
              gboolean follow)
{
  g_autoptr (GHashTable) indexes = g_hash_table_new (NULL, NULL);

  do
    {
      gpointer key = (char *) animation + entrance, index;
      AnimPart part;

      if (g_hash_table_lookup_extended (indexes, key, NULL, &index))
        return GPOINTER_TO_INT (index);

      g_hash_table_insert (indexes, key, GINT_TO_POINTER (parts->len));
      part = make_part (program, animation);
      entrance = enter_part (program, &part, entrance);
      g_array_append_val (parts, part);
      animation = anim_snapshot_get (program->snapshot, &anim_animation_kind, animation->next.id);
    }
  while (follow && animation != NULL);
  return -1;
}

static AnimProgram *
compile (const AnimSnapshot *snapshot,
         const AnimAnimation *first,
         AnimEntrance entrance,
         gboolean follow)
{
  AnimProgram *program = g_new (AnimProgram, 1);
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (AnimPart));
  AnimChain chain;
  int cycle, count;

  program->snapshot = anim_snapshot_ref (snapshot);
  program->storage = g_ptr_array_new_with_free_func (g_free);
  program->chains = g_array_new (FALSE, FALSE, sizeof (AnimChain));
  cycle = gather_parts (program, parts, first, entrance, follow);
  count = (int) parts->len;
  program->parts = (AnimPart *) g_array_free (parts, FALSE);
  for (int i = 0; i < count; i++)
    {
      int next = i + 1 < count ? i + 1 : cycle;

      program->parts[i].definition.next = next >= 0 ? &program->parts[next].definition : NULL;
    }

  chain = anim_chain_build (&program->parts[0].definition, new_links (program));
  g_array_append_val (program->chains, chain);
  return program;
}

AnimProgram *
anim_program_new (const AnimSnapshot *snapshot, const AnimAnimation *first)
{
  return compile (snapshot, first, ANIM_ENTRANCE_CREATED, TRUE);
}

AnimProgram *
anim_program_new_entered (const AnimSnapshot *snapshot,
                          const AnimAnimation *first,
                          AnimEntrance entrance)
{
  return compile (snapshot, first,
                  anim_snapshot_is_game (snapshot) ? entrance : ANIM_ENTRANCE_CREATED, TRUE);
}

AnimProgram *
anim_program_new_single (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  return compile (snapshot, animation, ANIM_ENTRANCE_CREATED, FALSE);
}

void
anim_program_free (AnimProgram *program)
{
  g_array_unref (program->chains);
  g_ptr_array_unref (program->storage);
  g_free (program->parts);
  anim_snapshot_unref (program->snapshot);
  g_free (program);
}

const AnimSnapshot *
anim_program_get_snapshot (const AnimProgram *program)
{
  return program->snapshot;
}

const AnimPart *
anim_program_get_first (const AnimProgram *program)
{
  return &program->parts[0];
}

const AnimChain *
anim_program_get_chain (const AnimProgram *program, AnimTime time)
{
  const AnimChain *chain = &g_array_index (program->chains, AnimChain, program->chains->len - 1);

  while (chain != (AnimChain *) program->chains->data && chain->links[0].start > time)
    chain--;
  return chain;
}

gboolean
anim_program_release (AnimProgram *program, AnimTime time)
{
  const AnimChain *current = anim_program_get_chain (program, ANIM_FOREVER);
  AnimTurn turn = anim_chain_find_turn (current, time);
  AnimClip released = anim_clip_release (turn.clip, time - turn.start);
  AnimChain chain;

  if (released.duration == turn.clip->duration && released.passes == turn.clip->passes)
    return FALSE;

  chain = anim_chain_release (current, time, new_links (program));
  g_array_append_val (program->chains, chain);
  return TRUE;
}

AnimTime
anim_program_get_end (const AnimProgram *program)
{
  const AnimChain *chain = anim_program_get_chain (program, ANIM_FOREVER);

  return chain->cycle >= 0 ? ANIM_FOREVER : chain->end;
}

AnimSample
anim_program_seek (const AnimProgram *program, AnimTime time, double parameter)
{
  return anim_chain_seek (anim_program_get_chain (program, time), time, parameter);
}

AnimTurn
anim_program_find_turn (const AnimProgram *program, AnimTime time)
{
  return anim_chain_find_turn (anim_program_get_chain (program, time), time);
}
