function comparison = check_comparison(comparison)
check_struct(comparison, 'comparison', 'The comparison', {'table', 'seeds', 'shapes', 'test_rows'});
end
