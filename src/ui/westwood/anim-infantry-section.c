#include "ui/westwood/anim-westwood-tabs.h"

#include <glib/gi18n.h>

#include "document/westwood/anim-infantry.h"
#include "formats/westwood/ini/anim-ini-sequences.h"
#include "ui/widgets/anim-field-row.h"

struct _AnimInfantrySection
{
  AnimPanel parent_instance;

  GtkWidget *rows[ANIM_ANIMATION_N_FIELDS];
  GtkLabel *about;
};

G_DEFINE_FINAL_TYPE (AnimInfantrySection, anim_infantry_section, ANIM_TYPE_PANEL)

static void
describe_pace (GString *text, const AnimAnimation *animation, const AnimWestwoodType *type)
{
  const char *key = anim_infantry_get_key (animation);

  if (type->absent)
    g_string_append (text, _ ("The game never plays this."));
  else if (type->delay == 0)
    g_string_append_printf (text, _ ("The game shows only the first frame of %s."), key);
  else
    g_string_append_printf (text,
                            ngettext ("The game plays %s at %d tick a frame.",
                                      "The game plays %s at %d ticks a frame.", type->delay),
                            key, type->delay);
}

static void
describe_line (GString *text, const AnimSnapshot *snapshot, AnimId id)
{
  const AnimIniBacking *backing = anim_ini_backing_of (snapshot);
  const AnimIniAction *action = backing != NULL ? anim_ini_sequences_find (backing, id) : NULL;
  g_autoptr (GString) others = g_string_new (NULL);
  const AnimRecord *sequence;

  if (action == NULL)
    return;

  for (guint i = 0; i < backing->actions->len; i++)
    {
      const AnimIniAction *other = &g_array_index (backing->actions, AnimIniAction, i);
      const AnimRecord *unit = anim_snapshot_get (snapshot, NULL, other->unit->id);

      if (other != action && other->line == action->line && unit != NULL)
        g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "", unit->name);
    }

  sequence = anim_snapshot_get (snapshot, NULL, action->sequence->id);
  g_string_append_c (text, ' ');
  if (others->len == 0)
    g_string_append_printf (text, _ ("It is a line of [%s]."), sequence->name);
  else
    /* Translators: a section's name, and a list of units. */
    g_string_append_printf (text, _ ("It is a line of [%s], so an edit also changes %s."),
                            sequence->name, others->str);
}

static void
anim_infantry_section_update (AnimPanel *panel, AnimSession *session)
{
  AnimInfantrySection *self = ANIM_INFANTRY_SECTION (panel);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimAnimation *animation = anim_session_get_selected (session, &anim_animation_kind);
  g_autoptr (GString) about = g_string_new (NULL);
  AnimWestwoodType type;
  gboolean turns;

  if (animation == NULL || !anim_is_infantry (animation))
    return;

  type = anim_westwood_resolve (animation, snapshot);
  turns = anim_infantry_count_facings (animation) > 0;
  anim_field_row_explain (self->rows[ANIM_ANIMATION_START], TRUE, _ ("From 0: first is frame %d"),
                          type.start + anim_session_get_first_number (session));
  anim_field_row_explain (self->rows[ANIM_ANIMATION_STRIDE], TRUE, "%s",
                          turns ? _ ("To the next facing, anticlockwise from north")
                                : _ ("One facing for all"));
  anim_field_row_explain (self->rows[ANIM_ANIMATION_FACES], !turns, "%s",
                          _ (ANIM_ANIMATION_FIELD (FACES)->help));

  describe_pace (about, animation, &type);
  describe_line (about, snapshot, animation->record.id);
  gtk_label_set_text (self->about, about->str);
}

static void
anim_infantry_section_setup (AnimPanel *panel, AnimSession *session)
{
  AnimInfantrySection *self = ANIM_INFANTRY_SECTION (panel);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10), *list = adw_preferences_group_new ();

  anim_field_rows_add (self->rows, ADW_PREFERENCES_GROUP (list), session, &anim_animation_kind,
                       ANIM_ANIMATION_START, ANIM_ANIMATION_COUNT, ANIM_ANIMATION_STRIDE,
                       ANIM_ANIMATION_FACES, -1);

  /* With no Count there would be no action left. */
  anim_field_row_require (self->rows[ANIM_ANIMATION_COUNT]);
  self->about = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "css-classes",
                              (const char *[]){ "caption", "dim-label", NULL }, NULL);
  gtk_box_append (GTK_BOX (box), list);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->about));
  adw_bin_set_child (ADW_BIN (self), box);
}

static void
anim_infantry_section_class_init (AnimInfantrySectionClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = anim_infantry_section_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_infantry_section_update;
}

static void
anim_infantry_section_init (AnimInfantrySection *self)
{
}
