function info = check_search(info)
check_struct(info, 'search', 'The search', {'history', 'stop', 'iterations', 'evaluations'});
end
