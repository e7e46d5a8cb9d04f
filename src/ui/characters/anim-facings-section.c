#include "ui/characters/anim-facings-section.h"

#include <glib/gi18n.h>

#include "model/characters/anim-facing-commands.h"
#include "ui/characters/anim-facing-row.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-style.h"

struct _AnimFacingsSection
{
  AnimPanel parent_instance;

  AdwPreferencesGroup *group;
  GtkWidget *fields[ANIM_ANIMATION_N_FIELDS];
  GPtrArray *rows;         /* of AnimFacingRow, which the group owns */
  AnimFacingRow *troubled; /* the first with a problem, or NULL */
};

G_DEFINE_FINAL_TYPE (AnimFacingsSection, anim_facings_section, ANIM_TYPE_PANEL)

static void
add_activated (GtkWidget *widget, const char *action, GVariant *degrees)
{
  AnimFacingsSection *self = ANIM_FACINGS_SECTION (widget);
  guint before = self->rows->len;

  anim_facings_add (anim_panel_get_session (self),
                    anim_bearing_from_degrees (g_variant_get_int32 (degrees)));
  if (self->rows->len > before)
    anim_facing_row_open (self->rows->pdata[before]);
}

/* The points of the compass that have no frames yet. */
static void
make_menu (GtkMenuButton *button, gpointer self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimAnimation *animation = anim_session_get_animation (session);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int degrees = 0; animation != NULL && degrees < 360; degrees += ANIM_COMPASS_POINT)
    {
      AnimBearing bearing = anim_bearing_from_degrees (degrees);
      g_autofree char *name = anim_bearing_describe (bearing);
      g_autofree char *action = g_strdup_printf ("facings.add(%d)", degrees);

      if (anim_animation_get_facing (animation, bearing) == NULL &&
          !anim_bearing_equal (
              bearing, anim_animation_get_bearing (animation, anim_session_get_snapshot (session))))
        g_menu_append (menu, name, action);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
explain (AnimFacingsSection *self, const AnimRecord *record, AnimAnimationField index)
{
  const AnimField *field = &anim_animation_fields[index];
  gboolean inherited = record->character != 0 && !anim_record_is_set (record, field);

  anim_field_row_explain (self->fields[index], TRUE, "%s",
                          inherited ? _ ("As the character’s") : _ (field->help));
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  AnimFacingsSection *self = ANIM_FACINGS_SECTION (panel);
  const AnimAnimation *animation = anim_session_get_selected (session, &anim_animation_kind);
  const AnimFacing *facing;
  guint count = 0;

  self->troubled = NULL;
  if (animation == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), animation == anim_session_get_original (session));
  explain (self, &animation->record, ANIM_ANIMATION_FACING);
  explain (self, &animation->record, ANIM_ANIMATION_MIRRORED);
  for (; (facing = anim_record_get_facing (&animation->record, count)) != NULL; count++)
    {
      if (count == self->rows->len)
        {
          g_ptr_array_add (self->rows, anim_facing_row_new (session));
          adw_preferences_group_add (self->group, self->rows->pdata[count]);
        }
      if (anim_facing_row_show (self->rows->pdata[count], facing) && self->troubled == NULL)
        self->troubled = self->rows->pdata[count];
    }
  while (self->rows->len > count)
    adw_preferences_group_remove (self->group, g_ptr_array_steal_index (self->rows, count));
}

static void
reveal (AnimFacingsSection *self, const AnimField *field)
{
  if (field == ANIM_ANIMATION_FIELD (FACINGS) && self->troubled != NULL)
    anim_facing_row_open (self->troubled);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimFacingsSection *self = ANIM_FACINGS_SECTION (panel);

  anim_field_rows_add (self->fields, self->group, session, &anim_animation_kind,
                       ANIM_ANIMATION_FACING, ANIM_ANIMATION_MIRRORED, -1);
  g_signal_connect_object (session, "reveal", G_CALLBACK (reveal), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
anim_facings_section_finalize (GObject *object)
{
  g_ptr_array_unref (ANIM_FACINGS_SECTION (object)->rows);

  G_OBJECT_CLASS (anim_facings_section_parent_class)->finalize (object);
}

static void
anim_facings_section_class_init (AnimFacingsSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_facings_section_finalize;
  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_PANEL_CLASS (klass)->update = update;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "facings.add", "i", add_activated);
}

static void
anim_facings_section_init (AnimFacingsSection *self)
{
  GtkWidget *add = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic",
                                 "has-frame", FALSE, NULL);

  anim_style_name (add, _ ("Add a Facing"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (add), make_menu, self, NULL);
  self->rows = g_ptr_array_new ();
  self->group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Facings"), "header-suffix", add, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->group));
}
