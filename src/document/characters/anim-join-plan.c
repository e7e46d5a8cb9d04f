#include "document/characters/anim-join-plan.h"

#include <glib/gi18n.h>

#include "document/characters/anim-character.h"
#include "document/characters/anim-direction-names.h"
#include "document/control/anim-control.h"

#define EAST 90

/* What a mirror may have of its own, and otherwise takes from its original. */
#define INHERITED                                                                              \
  (ANIM_ANIMATION_BIT (PRIORITY) | ANIM_ANIMATION_BIT (BUFFER) | ANIM_ANIMATION_BIT (CANCEL) | \
   ANIM_ANIMATION_BIT (ATTACH))

/* What examine_links() compares. */
#define LINKS (INHERITED | ANIM_ANIMATION_BIT (NEXT) | ANIM_ANIMATION_BIT (NEXT_ONE_OF))

/* What a facing can have of its own, and what is compared by other means. */
#define MAY_DIFFER                                                                           \
  (ANIM_ANIMATION_BIT (SPRITE) | ANIM_ANIMATION_BIT (FRAMES) | ANIM_ANIMATION_BIT (FACING) | \
   ANIM_ANIMATION_BIT (MIRRORED) | ANIM_ANIMATION_BIT (PIVOT) | ANIM_ANIMATION_BIT (BOX) |   \
   ANIM_ANIMATION_BIT (POINT) | ANIM_ANIMATION_BIT (FLIP) | LINKS)

typedef struct
{
  const AnimSnapshot *snapshot;
  GHashTable *joins;  /* of each member, by its animation's id */
  GPtrArray *mirrors; /* every animation that is one */
  gboolean refused;   /* some member was, since this was last cleared */
} Planner;

static void
clear_member (gpointer member)
{
  g_free (((AnimJoinMember *) member)->refusal);
}

static void
free_join (gpointer data)
{
  AnimJoin *join = data;

  g_free (join->name);
  g_array_unref (join->members);
  g_free (join);
}

const AnimJoinMember *
anim_join_find (const AnimJoin *join, AnimId id)
{
  if (join != NULL && join->lead != NULL)
    ANIM_JOIN_FOREACH (member, join)
      if (member->animation->record.id == id && member->refusal == NULL)
        return member;
  return NULL;
}

/* A name that is nothing but a direction gives way to its sprite's. */
static char *
name_joined (const AnimSnapshot *snapshot,
             const AnimAnimation *animation,
             AnimNamedDirection *direction)
{
  const AnimSprite *sprite = anim_animation_get_sprite (animation, snapshot);
  g_autofree char *rest = anim_name_take_direction (
      anim_record_get_short_name (&animation->record, snapshot), direction);

  if (rest == NULL || sprite == NULL || animation->record.literal || animation->facings != NULL)
    return NULL;
  return anim_character_qualify (anim_record_get_character (&animation->record, snapshot),
                                 *rest != '\0' ? rest : sprite->record.name);
}

static GPtrArray *
gather (Planner *planner, AnimId first)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *joins = g_ptr_array_new_with_free_func (free_join);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (planner->snapshot, &anim_animation_kind, animation)))
    {
      AnimJoinMember member = { animation };
      g_autofree char *name = animation->record.id >= first
                                  ? name_joined (planner->snapshot, animation, &member.direction)
                                  : NULL;
      AnimJoin *join = name != NULL ? g_hash_table_lookup (by_name, name) : NULL;

      if (animation->mirror.id != 0)
        g_ptr_array_add (planner->mirrors, (gpointer) animation);
      if (name != NULL && join == NULL)
        {
          join = g_new (AnimJoin, 1);
          *join = (AnimJoin){ g_strdup (name), g_array_new (FALSE, FALSE, sizeof member) };
          g_array_set_clear_func (join->members, clear_member);
          g_hash_table_insert (by_name, join->name, join);
          g_ptr_array_add (joins, join);
        }
      if (join != NULL)
        g_array_append_val (join->members, member);
    }

  for (guint i = joins->len; i-- > 0;)
    if (((AnimJoin *) joins->pdata[i])->members->len < 2)
      g_ptr_array_remove_index (joins, i);
  return joins;
}

/* How @other plays unlike @lead, or NULL. */
static char *
compare_playing (const AnimSnapshot *snapshot,
                 const AnimAnimation *lead,
                 const AnimAnimation *other)
{
  const AnimAnimation *original = anim_animation_get_original (other, snapshot, NULL);
  int count = anim_animation_define (original, snapshot).n_cels;
  int wanted = anim_animation_define (lead, snapshot).n_cels;

  if (count != wanted)
    return g_strdup_printf (
        ngettext ("it has %d cel, and “%s” has %d", "it has %d cels, and “%s” has %d", count),
        count, lead->record.name, wanted);

  for (const AnimField *field = anim_animation_fields;
       field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    if (!(field->flags & ANIM_FIELD_FOLLOWING) && !anim_animation_field_is_in (field, MAY_DIFFER) &&
        !anim_record_field_equal (&lead->record, &original->record, field))
      return g_strdup_printf (_ ("it differs from “%s” in %s"), lead->record.name, field->key);
  return NULL;
}

/* The one that most others play like. Among equals, south comes first, and then east. */
static const AnimJoinMember *
pick_lead (const AnimSnapshot *snapshot, const AnimJoin *join)
{
  const AnimJoinMember *lead = NULL;
  int best = 0;

  ANIM_JOIN_FOREACH (member, join)
    {
      double degrees = member->direction.bearing.degrees;
      int score = degrees == ANIM_SOUTH ? 2 : degrees == EAST;

      ANIM_JOIN_FOREACH (other, join)
        {
          g_autofree char *difference =
              compare_playing (snapshot, member->animation, other->animation);

          score += difference == NULL ? 3 : 0;
        }
      if (member->animation->mirror.name == NULL && member->animation->missing == NULL &&
          score > best)
        {
          lead = member;
          best = score;
        }
    }
  return lead;
}

/* What stands in the way of @member whatever becomes of the others, or NULL. */
static char *
examine (const AnimSnapshot *snapshot, const AnimJoin *join, const AnimJoinMember *member)
{
  const AnimAnimation *animation = member->animation;

  ANIM_JOIN_FOREACH (other, join)
    if (other->refusal == NULL && (other < member || other == join->lead) &&
        anim_bearing_equal (other->direction.bearing, member->direction.bearing))
      return g_strdup_printf (_ ("“%s” faces the same way"), other->animation->record.name);
  if (animation->record.annotated)
    return g_strdup (_ ("its comments or the game’s own keys would be lost"));
  if (animation->missing != NULL || animation->review != ANIM_REVIEW_NONE)
    return g_strdup (_ ("a change to its art has yet to be reviewed"));
  return compare_playing (snapshot, join->lead->animation, animation);
}

static const AnimJoin *
get_join (const Planner *planner, AnimId id)
{
  return g_hash_table_lookup (planner->joins, GUINT_TO_POINTER (id));
}

typedef struct
{
  const Planner *planner;
  AnimBearing bearing;
} Viewpoint;

/* Has a reference name the join that it leads to without turning, if there is one. */
static void
name_join (AnimReference *reference, const AnimKind *kind, gpointer data)
{
  const Viewpoint *from = data;
  const AnimJoin *join = get_join (from->planner, reference->id);
  const AnimJoinMember *member = anim_join_find (join, reference->id);

  if (member != NULL && anim_bearing_equal (member->direction.bearing, from->bearing))
    {
      g_free (reference->name);
      reference->name = g_strdup (join->name);
    }
}

static const AnimRecord *
find_owner (const Planner *planner, const AnimJoinMember *member, const AnimField *field)
{
  return anim_animation_field_is_in (field, INHERITED)
             ? &anim_animation_find_owner (member->animation, field, planner->snapshot)->record
             : &member->animation->record;
}

static gboolean
links_alike (const Planner *planner,
             const AnimJoinMember *one,
             const AnimJoinMember *other,
             const AnimField *field)
{
  g_autoptr (AnimRecord) a = NULL, b = NULL;

  if (anim_record_field_equal (find_owner (planner, one, field), find_owner (planner, other, field),
                               field))
    return TRUE;

  a = anim_record_copy (find_owner (planner, one, field));
  b = anim_record_copy (find_owner (planner, other, field));
  anim_record_foreach_reference (a, name_join, &(Viewpoint){ planner, one->direction.bearing });
  anim_record_foreach_reference (b, name_join, &(Viewpoint){ planner, other->direction.bearing });
  return anim_record_field_equal (a, b, field);
}

/* What stands in the way of @member, given which others are joined; or NULL. */
static char *
examine_links (const Planner *planner, const AnimJoin *join, const AnimJoinMember *member)
{
  const AnimAnimation *animation = member->animation, *lead = join->lead->animation;

  for (const AnimField *field = anim_animation_fields;
       field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    if (anim_animation_field_is_in (field, LINKS) &&
        !links_alike (planner, member, join->lead, field))
      return g_strdup_printf (_ ("it differs from “%s” in %s"), lead->record.name, field->key);
  if (animation->mirror.name != NULL && (animation->flip + 1 != ANIM_FLIP_HORIZONTAL ||
                                         anim_join_find (join, animation->mirror.id) == NULL))
    return g_strdup (_ ("it is not a left-to-right mirror of one of the facings"));

  for (guint i = 0; i < planner->mirrors->len; i++)
    {
      const AnimAnimation *mirror = planner->mirrors->pdata[i];

      if (mirror->mirror.id == animation->record.id && !anim_join_find (join, mirror->record.id))
        return g_strdup_printf (_ ("“%s” mirrors it"), mirror->record.name);
    }
  return NULL;
}

static void
review_links (Planner *planner, AnimJoin *join)
{
  guint joined = 0;

  ANIM_JOIN_FOREACH (member, join)
    {
      if (member->refusal == NULL && member != join->lead)
        planner->refused |= (member->refusal = examine_links (planner, join, member)) != NULL;
      joined += member->refusal == NULL;
    }
  if (joined < 2)
    {
      join->lead = NULL;
      planner->refused = TRUE;
    }
}

static void
begin_join (Planner *planner, AnimJoin *join)
{
  gboolean taken = anim_snapshot_find (planner->snapshot, &anim_animation_kind, join->name) != NULL;

  join->lead = taken ? NULL : pick_lead (planner->snapshot, join);
  ANIM_JOIN_FOREACH (member, join)
    {
      g_hash_table_insert (planner->joins, GUINT_TO_POINTER (member->animation->record.id), join);
      if (taken)
        member->refusal = g_strdup_printf (_ ("the name “%s” is already in use"), join->name);
      else if (join->lead != NULL && member != join->lead)
        member->refusal = examine (planner->snapshot, join, member);
    }
}

GPtrArray *
anim_join_plan (const AnimSnapshot *snapshot, AnimId first)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) mirrors = g_ptr_array_new ();
  Planner planner = { snapshot, by_id, mirrors };
  GPtrArray *joins = gather (&planner, first);

  for (guint i = 0; i < joins->len; i++)
    begin_join (&planner, joins->pdata[i]);

  /* One that stays separate can part those that lead to it, or mirror it. */
  do
    {
      planner.refused = FALSE;
      for (guint i = 0; i < joins->len; i++)
        if (((AnimJoin *) joins->pdata[i])->lead != NULL)
          review_links (&planner, joins->pdata[i]);
    }
  while (planner.refused);
  return joins;
}
